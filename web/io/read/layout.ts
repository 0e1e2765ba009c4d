import { Problem } from "../../messages/problem.ts";
import { numberIn } from "./numbers.ts";
import type { Shape } from "./table-builder.ts";
import { fold, isLabelName, meansMissing, tidy } from "./words.ts";

/** A row from the top of a file, from which its layout is guessed. */
export interface SampleRow {
  line: number;
  cells: string[];
  /** Null for a cell that is not a number. */
  numbers: (number | null)[];
  /** The number of cells up to the last that is not blank. */
  extent: number;
}

export interface Layout extends Shape {
  header: boolean;
  /** The lines above the header or, without one, above the data. */
  preamble: number[];
  firstLine: number;
}

export function sampleRow(cells: string[], line: number): SampleRow {
  const extent = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  return { line, cells, numbers: cells.map(numberIn), extent };
}

export const looksNumeric = ({ extent, numbers }: SampleRow) =>
  extent > 1 && numbers.some((value) => value !== null);

/** The commonest value; of two as common, the larger. */
export function mode(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

const count = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length;
const hasNumberAt = (row: SampleRow, column: number) => (row.numbers[column] ?? null) !== null;
const hasTextAt = (row: SampleRow, column: number) =>
  !hasNumberAt(row, column) && !meansMissing(tidy(row.cells[column] ?? ""));
const filled = ({ cells }: SampleRow) => cells.filter((cell) => cell.trim() !== "");

const recurs = (cell: string, column: number, below: SampleRow[]) =>
  below.some(({ cells }) => fold(cells[column] ?? "") === fold(cell));

/** Of rows of group names, names, units and spoilt data, the names differ most from all else. */
function likeliestHeader(candidates: SampleRow[], data: SampleRow[]): SampleRow | undefined {
  if (candidates.length < 2) return candidates[0];
  const few = data.slice(0, 20);
  const merits = candidates.map((row) => {
    const own = row.cells.filter((cell, column) => cell.trim() && !recurs(cell, column, few));
    return new Set(own).size + (own.some(isLabelName) ? 0.5 : 0);
  });
  return candidates[merits.lastIndexOf(Math.max(...merits))];
}

/** Whether the row's number is beyond all those below it, or whole where they are not. */
function standsOut(row: SampleRow, column: number, below: SampleRow[]): boolean {
  const value = row.numbers[column] ?? 0;
  const others = below.flatMap(({ numbers }) => numbers[column] ?? []);
  const isAloneWhole =
    Number.isInteger(value) && count(others, Number.isInteger) * 2 < others.length;
  return (
    isAloneWhole || others.every((other) => other < value) || others.every((other) => other > value)
  );
}

/** Whether the row has a word that is none of the few classes which repeat below it. */
function headsClasses(row: SampleRow, column: number, below: SampleRow[]): boolean {
  const classes = new Set(below.map(({ cells }) => fold(cells[column] ?? "")));
  const areClasses = classes.size >= 2 && classes.size * 2 <= below.length;
  return areClasses && hasTextAt(row, column) && !classes.has(fold(row.cells[column] ?? ""));
}

/** A header of numbers, such as years or pandas' 0, 1, 2, looks like data but for its label. */
function isNumericHeader(row: SampleRow, below: SampleRow[]): boolean {
  const namesLabel = (cell: string, column: number) =>
    isLabelName(cell) &&
    !recurs(cell, column, below) &&
    // A lone "y" above "n"s is data.
    (fold(cell) !== "y" || below.every((other) => hasNumberAt(other, column)));
  if (row.cells.some(namesLabel)) return true;

  const columns = [...row.cells.keys()];
  const numbersStandOut = columns.every((at) => !hasNumberAt(row, at) || standsOut(row, at, below));
  if (numbersStandOut && columns.some((at) => headsClasses(row, at, below))) return true;

  const names = filled(row).map(tidy);
  const last = row.extent - 1;
  const countsColumns =
    (names.length > 2 || standsOut(row, 0, below)) &&
    names.every((name, index) => name === String(index));
  return countsColumns && below.length > 5 && !recurs(row.cells[last] ?? "", last, below);
}

function namesOf(header: SampleRow, data: SampleRow[], extent: number): string[] {
  // NumPy writes its header as a comment.
  const names = header.cells.map((cell, index) =>
    index ? cell : cell.replace(/^\s*#\s*(?=\S)/, ""),
  );
  if (names.length >= extent) return names;
  // R's write.table gives the column of row names no heading.
  const firsts = new Set(data.map(({ cells }) => cells[0]));
  const hasRowNames =
    firsts.size === data.length && data.every(({ numbers }) => Number.isInteger(numbers[0] ?? 0));
  if (names.length === extent - 1 && hasRowNames) return ["", ...names];
  throw new Problem("read.headerWidth", { line: header.line, names: names.length, cells: extent });
}

/** What most rows of data look like. */
interface Body {
  extent: number;
  /** The rows that have numbers and that extent. */
  regular: SampleRow[];
  /** A row's numbers less its words, in the columns of numbers: positive for data. */
  leaning(row: SampleRow): number;
  /** Whether a row fills most of the table's width, as a title does not. */
  isWide(row: SampleRow): boolean;
}

function describeBody(rows: SampleRow[]): Body {
  const numeric = rows.filter(looksNumeric);
  if (numeric.length === 0) throw new Problem(rows.length ? "read.noTable" : "read.empty");
  const extent = mode(numeric.map((row) => row.extent));
  const regular = numeric.filter((row) => row.extent === extent);
  const holdsNumbers = (column: number) =>
    count(regular, (row) => hasNumberAt(row, column)) * 2 >
    count(regular, (row) => hasTextAt(row, column));
  const columns = Array.from({ length: extent }, (_, column) => column).filter(holdsNumbers);
  return {
    extent,
    regular,
    leaning: (row) =>
      count(columns, (at) => hasNumberAt(row, at)) - count(columns, (at) => hasTextAt(row, at)),
    isWide: (row) => filled(row).length * 2 > extent,
  };
}

const rowsBelow = (rows: SampleRow[], row: SampleRow) => rows.filter(({ line }) => line > row.line);

function findHeader(rows: SampleRow[], body: Body, isDemanded: boolean): SampleRow | undefined {
  const wide = rows.filter(body.isWide);
  const dataLine = (wide.find((row) => body.leaning(row) > 0) ?? body.regular[0])?.line ?? 0;
  const worded = wide.filter((row) => row.line < dataLine && body.leaning(row) < 0);
  if (worded.length > 0) return likeliestHeader(worded, body.regular);
  const first = wide.find((row) => row.extent >= body.extent);
  return first && (isDemanded || isNumericHeader(first, rowsBelow(body.regular, first)))
    ? first
    : undefined;
}

/** A first row may be incomplete, but unlike a title it has numbers where the data does. */
const opensData = (row: SampleRow, { extent, isWide, leaning }: Body) =>
  (isWide(row) && row.extent >= extent) || (row.cells.length >= extent && leaning(row) > 0);

/** Finds the header and the first row of data under any titles, notes and empty rows. */
export function findLayout(sample: SampleRow[], wantsHeader: boolean | undefined): Layout {
  const rows = sample.filter(({ extent }) => extent > 0);
  const body = describeBody(rows);
  const header = wantsHeader === false ? undefined : findHeader(rows, body, wantsHeader === true);
  const line = (header ?? rows.find((row) => opensData(row, body)))?.line ?? 1;
  const names = header ? namesOf(header, rowsBelow(body.regular, header), body.extent) : [];
  const width = Math.max(names.length, mode(body.regular.map(({ cells }) => cells.length)));
  return {
    names: Array.from({ length: width }, (_, column) => tidy(names[column] ?? "")),
    leastCells: body.extent,
    header: header !== undefined,
    preamble: rows.filter((row) => row.line < line).map((row) => row.line),
    // A header with a wrapped name takes more than one line.
    firstLine: header ? (rowsBelow(rows, header)[0]?.line ?? line + 1) : line,
  };
}
