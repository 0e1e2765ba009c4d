import { formatNumber } from "../kit/format.ts";

// Nothing here asks for a stretched glyph, which only a maths font has: CSS draws the brackets.

export const tex = String.raw;

export function number(value: number): string {
  const text = formatNumber(value)
    .replaceAll("−", "-")
    .replace(/e(.+)/, (_, power) => tex`{\times}10^{${power}}`);
  // The braces keep a leading minus from being spaced like a subtraction.
  return `{${text}}`;
}

/** A number that follows a sign of multiplication. */
export const factor = (value: number) => (value < 0 ? `(${number(value)})` : number(value));

export const label = (y: number) => (y > 0 ? "({+1})" : "({-1})");

/** The first entries and the last, with `dots` for the rest when there are more than `most`. */
function abridged(values: readonly number[], most: number, dots: string): string[] {
  const entries = values.map((value) => number(value));
  return entries.length <= most
    ? entries
    : entries.toSpliced(most - 2, entries.length - most + 1, dots);
}

/** `alignment` has an l, c or r for each column. */
export function grid(
  alignment: string,
  rows: readonly (readonly string[])[],
  name = "grid",
): string {
  const body = rows.map((cells) => cells.join(" & ")).join(tex` \\ `);
  return tex`\class{${name}}{\begin{array}{${alignment}}${body}\end{array}}`;
}

const bracketed = (rows: string[][]) => grid("r".repeat(rows[0]?.length ?? 1), rows, "bracketed");

export const matrix = (rows: readonly number[][]) =>
  bracketed(rows.map((row) => row.map((value) => number(value))));

export const column = (values: readonly number[], most = 4) =>
  bracketed(abridged(values, most, tex`\text{⋮}`).map((entry) => [entry]));

export const tuple = (values: readonly number[]) =>
  `(${abridged(values, 3, tex`\text{…}`).join(tex`,\,`)})`;

/** A small note that names the term above or beside it. */
export const note = (content: string) => tex`\class{note}{{${content}}}`;

/** Words from the message catalogue, never a user's. */
export const words = (text: string) => tex`\text{${text}}`;
