import type { Points } from "../experiment/points.ts";
import { excerpt } from "../experiment/validate.ts";
import { describeError, type Message, Problem } from "../messages/problem.ts";
import type { LabelClass } from "./choose/classes.ts";
import { guessFeatures, guessLabel, judgeColumns, type Unfit } from "./choose/guess.ts";
import { type UnusedColumn, unusedColumns } from "./choose/omissions.ts";
import {
  type Choice,
  gatherPoints,
  labelClasses,
  type Report,
  selectRows,
} from "./choose/select.ts";
import { cellText, type Dialect, numberCount, RowState, type Table } from "./read/table.ts";

const shownRows = 6;

/** All that the import dialog shows of a table. It is small, whatever the file. */
export interface Preview {
  dialect: Dialect;
  rows: number;
  columns: { name: string; unfit: Unfit | null; hasNumbers: boolean }[];
  sample: { line: number; cells: string[]; isLeftOut: boolean }[];
  label: number | null;
  features: number[];
  classes: LabelClass[];
  positive: number;
  negative: number | null;
  /** What the choice comes to, or why it cannot be used. */
  outcome: { report: Report; unused: UnusedColumn[] } | { problem: Message };
}

/** Half from the top and half from the foot, since files are often sorted by class. */
function sampleRows({ states }: Table): number[] {
  const rows = new Set<number>();
  const take = (from: number, step: number, until: number) => {
    for (let row = from; row in states && rows.size < until; row += step) {
      if (states[row] !== RowState.words) rows.add(row);
    }
  };
  take(0, 1, shownRows / 2);
  take(states.length - 1, -1, shownRows);
  return [...rows].sort((a, b) => a - b);
}

/** Guesses whatever the user has not chosen. `gather` is null while the choice has a problem. */
export function previewTable(
  table: Table,
  wishes: Partial<Choice>,
): { preview: Preview; gather: (() => Points) | null } {
  const verdicts = judgeColumns(table);
  const label = wishes.label ?? guessLabel(table, verdicts);
  const features = (wishes.features ?? guessFeatures(verdicts, label)).filter((at) => at !== label);
  const rows = sampleRows(table);
  const sampleWith = (signs?: Int8Array) =>
    rows.map((row) => ({
      line: table.lines[row] ?? 0,
      cells: table.columns.map((column) => excerpt(cellText(column, row))),
      isLeftOut: signs?.[row] === 0,
    }));
  const known = {
    dialect: table.dialect,
    rows: table.lines.length,
    columns: table.columns.map((column, index) => ({
      name: column.name,
      unfit: verdicts[index] ?? null,
      hasNumbers: numberCount(column) > 0,
    })),
    label,
    features,
    classes: [] as LabelClass[],
    positive: 0,
    negative: null as number | null,
  };

  try {
    if (label === null) throw new Problem("choose.noLabel");
    const classes = labelClasses(table, label);
    known.classes = classes.list;
    // A class can be picked from the list of the label before, while this preview is on its way.
    const listed = (index?: number | null) => (classes.list[index ?? -1] ? index : null) ?? null;
    known.positive = listed(wishes.positive) ?? classes.list.length - 1;
    known.negative = classes.list.length === 2 ? 1 - known.positive : listed(wishes.negative);
    const choice = { label, features, positive: known.positive, negative: known.negative };
    const selection = selectRows(table, classes, choice);
    const unused = unusedColumns(table.columns, verdicts, choice);
    const outcome = { report: selection.report, unused };
    return {
      preview: { ...known, sample: sampleWith(selection.signs), outcome },
      gather: () => gatherPoints(table, classes, choice, selection),
    };
  } catch (error) {
    const outcome = { problem: describeError(error) };
    return { preview: { ...known, sample: sampleWith(), outcome }, gather: null };
  }
}
