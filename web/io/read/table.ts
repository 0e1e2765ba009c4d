import type { Monitor } from "../../engine/solution.ts";

export const delimiters = ["tab", "semicolon", "comma", "wide-comma", "bar", "space"] as const;
export const decimalMarks = ["point", "comma"] as const;

export type Delimiter = (typeof delimiters)[number];
export type DecimalMark = (typeof decimalMarks)[number];

/** How to read a file. Whatever is left out is guessed, except the encoding, which is UTF-8. */
export interface ReadOptions {
  encoding?: string;
  delimiter?: Delimiter;
  header?: boolean;
  /** Decides values such as 1,234 that could have either a decimal or a thousands mark. */
  decimal?: DecimalMark;
  sheet?: string;
  /** The word that, with its number, names a column that has no name. */
  unnamed: string;
}

export type Progress = NonNullable<Monitor["onProgress"]>;

/** How a file was read. */
export type Dialect =
  | { format: "text"; delimiter: Delimiter; header: boolean }
  | { format: "xlsx"; sheet: string; header: boolean }
  | { format: "libsvm" | "arff" };

/** What a cell holds. Numbers come first, by what they show of the file's decimal mark. */
export const Kind = {
  plain: 0,
  point: 1,
  comma: 2,
  /** Such as 1.234 and 1,234. The value is that of a decimal mark until the mark is settled. */
  unsurePoint: 3,
  unsureComma: 4,
  missing: 5,
  /** Text in a column that has too many different texts to keep. */
  unlisted: 6,
  /** From here on, `kind - firstText` is an index into the column's `texts`. */
  firstText: 7,
} as const;

export const isNumber = (kind: number | undefined) => kind !== undefined && kind < Kind.missing;

export interface Column {
  name: string;
  /** False if the file gave it no name, and `name` is made up. */
  isNamed: boolean;
  /** Meaningful where the kind is a number. */
  values: Float64Array;
  kinds: Uint16Array;
  texts: string[];
  /** How many cells of sound rows there are of each kind, with all text under `unlisted`. */
  counts: number[];
  /** The first value whose mark nothing settles. */
  ambiguous: { line: number; value: string } | null;
}

export const RowState = {
  sound: 0,
  /** It has too many or too few cells, so none of them can be trusted. */
  ragged: 1,
  /** A note, a total, a repeated header, or a data row with no values at all. */
  words: 2,
} as const;

export interface Table {
  dialect: Dialect;
  columns: Column[];
  /** For each row: its line in the file, counted from 1, and its state. */
  lines: Uint32Array;
  states: Uint8Array;
  /** Title lines above the table. */
  preamble: number[];
  /** The label column, where the format has one. */
  label?: number;
}

export const numberCount = ({ counts }: Column) =>
  counts.slice(0, Kind.missing).reduce((sum, count) => sum + count, 0);

export const soundCount = ({ counts }: Column) => counts.reduce((sum, count) => sum + count, 0);

/** A cell as it was understood. */
export function cellText({ kinds, values, texts }: Column, row: number): string {
  const kind = kinds[row] ?? Kind.missing;
  if (isNumber(kind)) return String(values[row]);
  return kind === Kind.missing ? "" : (texts[kind - Kind.firstText] ?? "…");
}
