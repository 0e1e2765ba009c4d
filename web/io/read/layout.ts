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

export const hasNumber = ({ numbers }: SampleRow) => numbers.some((value) => value !== null);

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

/** A header of numbers, such as years or pandas' 0, 1, 2, looks like data but for its label. */
function isNumericHeader(row: SampleRow, below: SampleRow[]): boolean {
  const namesLabel = (cell: string, column: number) =>
    isLabelName(cell) &&
    !recurs(cell, column, below) &&
    // A lone "y" above "n"s is data.
    (fold(cell) !== "y" || below.every((other) => hasNumberAt(other, column)));
  if (row.cells.some(namesLabel)) return true;

  const names = filled(row).map(tidy);
  const last = row.extent - 1;
  const countsColumns = names.length > 2 && names.every((name, index) => name === String(index));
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

/** Finds the header and the first row of data under any titles, notes and empty rows. */
export function findLayout(sample: SampleRow[], wantsHeader: boolean | undefined): Layout {
  const rows = sample.filter(({ extent }) => extent > 0);
  const numeric = rows.filter((row) => row.extent > 1 && hasNumber(row));
  if (numeric.length === 0) throw new Problem(rows.length ? "read.noTable" : "read.empty");
  const extent = mode(numeric.map((row) => row.extent));
  const regular = numeric.filter((row) => row.extent === extent);
  const numberColumns = Array.from({ length: extent }, (_, column) => column).filter(
    (column) =>
      count(regular, (row) => hasNumberAt(row, column)) * 2 >
      count(regular, (row) => hasTextAt(row, column)),
  );
  const numbersIn = (row: SampleRow) => count(numberColumns, (at) => hasNumberAt(row, at));
  const textsIn = (row: SampleRow) => count(numberColumns, (at) => hasTextAt(row, at));

  const wide = rows.filter((row) => filled(row).length * 2 > extent);
  const firstData = wide.find((row) => numbersIn(row) > textsIn(row)) ?? regular[0];
  const above = wide.filter(({ line }) => line < (firstData?.line ?? 0));
  const first = wide.find((row) => row.extent >= extent) ?? firstData;
  const data = regular.filter(({ line }) => line >= (firstData?.line ?? 0));

  let header = likeliestHeader(
    above.filter((row) => textsIn(row) > numbersIn(row)),
    data,
  );
  if (!header && first) {
    const below = regular.filter(({ line }) => line > first.line);
    if (wantsHeader || isNumericHeader(first, below)) header = first;
  }
  if (wantsHeader === false) header = undefined;

  // An incomplete first row has a number where the data does. A title has none.
  const opening =
    header ??
    rows.find(
      (row) => row === first || (row.cells.length >= extent && numbersIn(row) > textsIn(row)),
    );
  const line = opening?.line ?? 1;
  const names = header ? namesOf(header, data, extent) : [];
  const width = Math.max(names.length, mode(regular.map(({ cells }) => cells.length)));
  return {
    names: Array.from({ length: width }, (_, column) => tidy(names[column] ?? "")),
    leastCells: extent,
    header: header !== undefined,
    preamble: rows.filter((row) => row.line < line).map((row) => row.line),
    firstLine: header ? (rows.find((row) => row.line > line)?.line ?? line + 1) : line,
  };
}
