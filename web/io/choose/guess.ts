import { solverNames } from "../../experiment/solvers.ts";
import { signColumn } from "../export/points-csv.ts";
import {
  type Column,
  isNumber,
  Kind,
  numberCount,
  RowState,
  soundCount,
  type Table,
} from "../read/table.ts";
import { fold, labelNames } from "../read/words.ts";
import { classesOf } from "./classes.ts";

/** Why a column is not a feature unless the user says so. */
export type Unfit = "text" | "empty" | "rowNumber" | "date" | "result";

const mostGuessedClasses = 10;
const rowNumberName =
  /^(#|no|n°|nr|row|row ?(names?|number)|index|idx|unnamed: \d+|序号|编号|学号)$/;
const idName = /(^|[\s_.-])(id|Id|ID)$|[a-z](Id|ID)$/;
const dateName = /^(date|datetime|timestamp|日期)$/;
const coordinateName = /^([xyz]|(x|f|feature)[ _]?\d+)$/;

/** The column's first whole numbers, with their places among the rows. Null if any is not whole. */
function wholeNumbers({ states }: Table, { kinds, values }: Column) {
  const found: { value: number; place: number }[] = [];
  for (let row = 0, place = 0; row < states.length && found.length < 2000; row++) {
    if (states[row] === RowState.words) continue;
    const value = values[row] ?? 0;
    if (states[row] === RowState.sound && isNumber(kinds[row])) {
      if (!Number.isInteger(value)) return null;
      found.push({ value, place });
    }
    place++;
  }
  return found;
}

function numbersRows(table: Table, index: number, column: Column): boolean {
  const name = fold(column.name);
  if (table.dialect.format === "libsvm" || coordinateName.test(name)) return false;
  const numbers = wholeNumbers(table, column) ?? [];
  const [first, last] = [numbers[0], numbers.at(-1)];
  if (!first || !last) return false;

  // R and pandas leave the heading of their row names empty, and keep the names when rows move.
  const hasHeader = "header" in table.dialect && table.dialect.header;
  const isBlankHeading = hasHeader && !column.isNamed;
  // In capitals it may be nitric oxide.
  const isNamedSo = (rowNumberName.test(name) && column.name !== "NO") || idName.test(column.name);
  if (isBlankHeading || isNamedSo) {
    return new Set(numbers.map(({ value }) => value)).size > numbers.length / 2;
  }
  // Hours of study can be 1, 2, 3 too, so a count must be long and leave another feature.
  if (table.columns.length < 3) return false;
  const leastRows = index === 0 && table.columns.length > 3 ? 4 : 10;
  const rises = numbers.every(({ value }, at) => at === 0 || value > (numbers[at - 1]?.value ?? 0));
  const gaps = last.value - first.value - (last.place - first.place);
  const starts = first.value - first.place;
  return (
    numbers.length >= leastRows && rises && gaps <= numbers.length / 20 && [0, 1].includes(starts)
  );
}

/** In points that were exported from here, the features end at the column of ±1. */
function firstResultColumn({ columns }: Table): number {
  const names = columns.map(({ name }) => name);
  const isExport = solverNames.some((solver) => names.includes(`${solver}_prediction`));
  const signs = names.indexOf(signColumn);
  return isExport && signs >= 0 ? signs : names.length;
}

/** For each column, why it is no feature, or null. A few bad cells cost their rows, not a column. */
export function judgeColumns(table: Table): (Unfit | null)[] {
  const firstResult = firstResultColumn(table);
  return table.columns.map((column, index) => {
    if (index >= firstResult) return "result";
    const [numbers, texts] = [numberCount(column), column.counts[Kind.unlisted] ?? 0];
    // Also as serial numbers, so that how a spreadsheet saved them makes no difference.
    if (dateName.test(fold(column.name))) return "date";
    if (numbers * 2 < soundCount(column)) return texts > numbers ? "text" : "empty";
    return numbersRows(table, index, column) ? "rowNumber" : null;
  });
}

/** Null if no column looks like one. It is none of the `features` that the user has chosen. */
export function guessLabel(
  table: Table,
  verdicts: (Unfit | null)[],
  features: number[] = [],
): number | null {
  if (table.label !== undefined) return table.label;
  if (verdicts.includes("result")) return verdicts.indexOf("result");
  const names = table.columns.map(({ name }, index) =>
    features.includes(index) ? "" : fold(name),
  );
  const classCount = (column: Column) =>
    classesOf(table, column, mostGuessedClasses)?.list.length ?? 0;
  const lastWith = (test: (classes: number, column: Column) => boolean) =>
    table.columns.findLastIndex((column, index) => {
      const isFilled = (column.counts[Kind.missing] ?? 0) * 2 <= soundCount(column);
      const isFree =
        verdicts[index] !== "rowNumber" && verdicts[index] !== "date" && !features.includes(index);
      return isFilled && isFree && test(classCount(column), column);
    });
  // In a small table every column has few values, but only classes repeat.
  const repeating = lastWith((classes, column) => classes >= 2 && classes < soundCount(column));
  const fallback = repeating >= 0 ? repeating : lastWith((classes) => classes >= 2);

  const isCoordinate = (index: number, column: Column) =>
    verdicts[index] === null &&
    (classCount(column) === 0 || (names[index - 1] === "x" && fallback > index));
  for (const name of labelNames) {
    const index = names.indexOf(name);
    const column = table.columns[index];
    if (column && !(name === "y" && isCoordinate(index, column))) return index;
  }
  return fallback < 0 ? null : fallback;
}

export const guessFeatures = (verdicts: (Unfit | null)[], label: number | null) =>
  verdicts.flatMap((verdict, index) => (verdict === null && index !== label ? [index] : []));
