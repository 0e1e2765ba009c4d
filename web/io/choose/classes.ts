import { numberIn } from "../read/numbers.ts";
import { type Column, cellText, isNumber, Kind, RowState, type Table } from "../read/table.ts";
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

function findClasses(states: Uint8Array, column: Column, limit: number): Classes | null {
  const { kinds, values, texts, counts } = column;
  if (counts[Kind.unlisted] && kinds.includes(Kind.unlisted)) return null;
  const textKeys = texts.map(fold);
  const keyAt = (row: number): Key | undefined =>
    isNumber(kinds[row]) ? values[row] : textKeys[(kinds[row] ?? 0) - Kind.firstText];

  const found = new Map<Key | undefined, LabelClass & { key: Key; id: number }>();
  const ofRow = new Int16Array(states.length);
  const doubtful: number[] = [];
  for (let row = 0; row < states.length; row++) {
    if (states[row] !== RowState.sound || kinds[row] === Kind.missing) {
      doubtful.push(row);
      continue;
    }
    const key = keyAt(row) ?? "";
    let entry = found.get(key);
    if (!entry) {
      if (found.size === limit) return null;
      entry = { name: cellText(column, row), rows: 0, key, id: found.size };
      found.set(key, entry);
    }
    entry.rows++;
    ofRow[row] = entry.id;
  }

  const sorted = [...found.values()].sort((a, b) => compareKeys(a.key, b.key));
  const ranks = [...found.values()].map((entry) => sorted.indexOf(entry));
  for (let row = 0; row < ofRow.length; row++) ofRow[row] = ranks[ofRow[row] ?? 0] ?? -1;
  for (const row of doubtful) ofRow[row] = ranks[found.get(keyAt(row))?.id ?? -1] ?? -1;
  return { list: sorted.map(({ name, rows }) => ({ name, rows })), ofRow };
}

const remembered = new WeakMap<Column, Classes>();

/** Null if there are more than `limit`. Only sound rows make classes, so a footnote is none. */
export function classesOf({ states }: Table, column: Column, limit = mostClasses): Classes | null {
  const classes = remembered.get(column) ?? findClasses(states, column, limit);
  if (classes) remembered.set(column, classes);
  return classes && classes.list.length <= limit ? classes : null;
}

/** The index of the class that a user means, or -1. "+1" finds 1, and "setosa" finds "Setosa". */
export function findClass({ list }: Classes, name: string): number {
  const keyOf = (text: string) => numberIn(text) ?? fold(text);
  const wanted = keyOf(name);
  return list.findIndex((entry) => keyOf(entry.name) === wanted);
}
