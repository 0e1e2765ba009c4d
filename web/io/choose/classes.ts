import { numberIn } from "../read/numbers.ts";
import { type Column, isNumber, Kind, RowState, type Table } from "../read/table.ts";
import { fold } from "../read/words.ts";

export const mostClasses = 1000;

export interface LabelClass {
  /** Its first spelling in the file. */
  name: string;
  rows: number;
}

export interface Classes {
  /** Numbers in order, then text in order. */
  list: LabelClass[];
  /** For each row, an index into `list`, or -1 if its label is missing or not a class. */
  ofRow: Int16Array;
}

type Key = number | string;

function compareKeys(a: Key, b: Key): number {
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}

/** Null if there are more than `limit`. Only sound rows make classes, so a footnote is none. */
export function classesOf({ states }: Table, column: Column, limit = mostClasses): Classes | null {
  if (column.counts[Kind.unlisted] && column.kinds.includes(Kind.unlisted)) return null;
  const { kinds, values, texts } = column;
  const textKeys = texts.map(fold);
  const keyAt = (row: number): Key | undefined =>
    isNumber(kinds[row]) ? values[row] : textKeys[(kinds[row] ?? 0) - Kind.firstText];

  const found = new Map<Key, LabelClass>();
  for (let row = 0; row < states.length; row++) {
    if (states[row] !== RowState.sound || kinds[row] === Kind.missing) continue;
    const key = keyAt(row) ?? "";
    const known = found.get(key);
    if (known) known.rows++;
    else if (found.size === limit) return null;
    else
      found.set(key, { name: texts[(kinds[row] ?? 0) - Kind.firstText] ?? String(key), rows: 1 });
  }

  const sorted = [...found].sort(([a], [b]) => compareKeys(a, b));
  const indices = new Map<Key | undefined, number>(sorted.map(([key], index) => [key, index]));
  const ofRow = new Int16Array(states.length);
  for (let row = 0; row < ofRow.length; row++) ofRow[row] = indices.get(keyAt(row)) ?? -1;
  return { list: sorted.map(([, entry]) => entry), ofRow };
}

/** The index of the class that a user means, or -1. "+1" finds 1, and "setosa" finds "Setosa". */
export function findClass({ list }: Classes, name: string): number {
  const keyOf = (text: string) => numberIn(text) ?? fold(text);
  const wanted = keyOf(name);
  return list.findIndex((entry) => keyOf(entry.name) === wanted);
}
