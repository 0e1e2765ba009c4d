import { checkSize } from "../../experiment/limits.ts";
import { lacksClass, type Points } from "../../experiment/points.ts";
import { excerpt } from "../../experiment/validate.ts";
import { type Message, Problem } from "../../messages/problem.ts";
import type { Translate } from "../../messages/translate.ts";
import {
  type Column,
  cellText,
  isNumber,
  Kind,
  numberCount,
  RowState,
  soundCount,
  type Table,
} from "../read/table.ts";
import { type Classes, classesOf, mostClasses } from "./classes.ts";

/** Columns and classes by their indices. */
export interface Choice {
  label: number;
  features: number[];
  positive: number;
  /** Null for all other classes. */
  negative: number | null;
}

/** How many there are, and the first few. */
export interface Tally<T> {
  count: number;
  first: T[];
}

export interface Report {
  rows: number;
  positiveRows: number;
  /** Rows of classes that were not chosen. */
  otherRows: number;
  /** Rows that are incomplete, and not known to be of another class. */
  skipped: Tally<{ line: number; reason: Message }>;
  /** Lines that are not data: titles, notes, totals. */
  ignored: Tally<number>;
}

export interface Selection {
  report: Report;
  /** For each row of the table: +1, -1, or 0 if it is left out. */
  signs: Int8Array;
}

const mostListed = 100;

function columnAt({ columns }: Table, index: number): Column {
  const column = columns[index];
  if (!column) throw new RangeError(`There is no column ${index + 1}.`);
  return column;
}

/** The classes of a label column, if they are enough to compare and few enough to list. */
export function labelClasses(table: Table, label: number): Classes {
  const column = columnAt(table, label);
  const classes = classesOf(table, column);
  const name = excerpt(column.name);
  if (!classes) throw new Problem("choose.tooManyClasses", { name, limit: mostClasses });
  if (classes.list.length < 2) {
    throw new Problem("choose.oneClass", { name, count: classes.list.length });
  }
  return classes;
}

function featureColumns(table: Table, { label, features }: Choice): Column[] {
  if (features.length === 0) throw new Problem("choose.noFeatures");
  return features.map((index) => {
    const column = columnAt(table, index);
    const name = excerpt(column.name);
    if (index === label) throw new Problem("choose.labelAsFeature", { name });
    if (numberCount(column) === 0) throw new Problem("choose.noNumbers", { name });
    if (column.ambiguous) throw new Problem("read.ambiguous", { name, ...column.ambiguous });
    return column;
  });
}

function whySkipped(table: Table, row: number, columns: Column[]): Message {
  if (table.states[row] === RowState.ragged) return { key: "skipped.ragged" };
  const column = columns.find(({ kinds }) => !isNumber(kinds[row]));
  if (!column) return { key: "skipped.noLabel" };
  const name = excerpt(column.name);
  if (column.kinds[row] === Kind.missing) return { key: "skipped.missing", values: { name } };
  return { key: "skipped.notNumber", values: { name, value: excerpt(cellText(column, row)) } };
}

/** 1 for each row that lacks a number in one of the columns. */
function findGaps({ states }: Table, columns: Column[]): Uint8Array {
  const gaps = new Uint8Array(states.length);
  for (const { kinds } of columns.filter((column) => numberCount(column) < soundCount(column))) {
    for (let row = 0; row < gaps.length; row++) if (!isNumber(kinds[row])) gaps[row] = 1;
  }
  return gaps;
}

/** Decides the fate of every row. */
export function selectRows(table: Table, classes: Classes, choice: Choice): Selection {
  if (choice.positive === choice.negative) throw new Problem("choose.sameClass");
  const columns = featureColumns(table, choice);
  const gaps = findGaps(table, columns);
  const { states, lines, preamble } = table;
  const signs = new Int8Array(states.length);
  const report: Report = {
    rows: 0,
    positiveRows: 0,
    otherRows: 0,
    skipped: { count: 0, first: [] },
    ignored: { count: preamble.length, first: preamble.slice(0, mostListed) },
  };

  for (let row = 0; row < states.length; row++) {
    const label = classes.ofRow[row] ?? -1;
    const line = lines[row] ?? 0;
    const isPositive = label === choice.positive;
    if (label < 0 && states[row] === RowState.words) {
      if (report.ignored.count++ < mostListed) report.ignored.first.push(line);
    } else if (label >= 0 && !isPositive && label !== (choice.negative ?? label)) {
      report.otherRows++;
    } else if (label < 0 || states[row] !== RowState.sound || gaps[row]) {
      if (report.skipped.count++ >= mostListed) continue;
      report.skipped.first.push({ line, reason: whySkipped(table, row, columns) });
    } else {
      signs[row] = isPositive ? 1 : -1;
      report.rows++;
      if (isPositive) report.positiveRows++;
    }
  }

  const [example] = report.skipped.first;
  if (example && lacksClass(report)) {
    throw new Problem("choose.classSkipped", { ...example });
  }
  checkSize(report.rows, columns.length);
  return { report, signs };
}

function copyColumn(from: Float64Array, signs: Int8Array, to: Float64Array, stride: number): void {
  for (let row = 0, cell = 0; row < signs.length; row++) {
    if (signs[row] === 0) continue;
    to[cell] = from[row] ?? 0;
    cell += stride;
  }
}

/** The negative class has no name when it is several classes: see `nameRest`. */
export function gatherPoints(
  table: Table,
  { list }: Classes,
  choice: Choice,
  { report, signs }: Selection,
): Points {
  const columns = featureColumns(table, choice);
  const x = new Float64Array(report.rows * columns.length);
  columns.forEach(({ values }, at) => {
    copyColumn(values, signs, x.subarray(at), columns.length);
  });
  const y = new Int8Array(report.rows);
  for (let row = 0, kept = 0; row < signs.length; row++) {
    if (signs[row] !== 0) y[kept++] = signs[row] ?? 0;
  }
  const negative = choice.negative ?? (list.length === 2 ? 1 - choice.positive : -1);
  return {
    x,
    y,
    features: columns.map(({ name }) => name),
    label: columnAt(table, choice.label).name,
    positive: list[choice.positive]?.name ?? "",
    negative: list[negative]?.name ?? "",
  };
}

export function nameRest(points: Points, t: Translate): Points {
  return { ...points, negative: points.negative || t("choose.rest", { name: points.positive }) };
}
