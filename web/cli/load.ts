import { excerpt } from "../experiment/validate.ts";
import { choice, flag } from "../experiment/value-types.ts";
import { type Classes, findClass } from "../io/choose/classes.ts";
import { guessFeatures, guessLabel, judgeColumns, type Unfit } from "../io/choose/guess.ts";
import { unusedColumns } from "../io/choose/omissions.ts";
import { gatherPoints, labelClasses, nameRest, selectRows } from "../io/choose/select.ts";
import { openBytes, readTable } from "../io/read/read-table.ts";
import { decimalMarks, delimiters, type Table } from "../io/read/table.ts";
import { Problem } from "../messages/problem.ts";
import { inEnglish } from "../messages/translate.ts";
import { readOption, UsageError } from "./arguments.ts";
import { listOf, readColumns } from "./columns.ts";
import { readInput } from "./files.ts";

type Options = Map<string, string>;

async function openTable(path: string, options: Options): Promise<Table> {
  const readOptions = {
    delimiter: readOption(options, "delimiter", choice(delimiters)),
    decimal: readOption(options, "decimal", choice(decimalMarks)),
    header: readOption(options, "header", flag),
    sheet: options.get("sheet"),
    unnamed: inEnglish("import.column"),
  };
  const content = await openBytes(await readInput(path), options.get("encoding"));
  if (typeof content === "string" && options.has("sheet")) {
    throw new UsageError("--sheet is for xlsx files, and this is text.");
  }
  return readTable(content, readOptions);
}

function chooseLabel(
  table: Table,
  options: Options,
  verdicts: (Unfit | null)[],
  features?: number[],
): number {
  const text = options.get("label");
  const [label, another] =
    text === undefined
      ? [guessLabel(table, verdicts, features)]
      : readColumns(table, "label", text);
  if (another !== undefined) throw new UsageError("--label takes one column.");
  if (typeof label !== "number") throw new Problem("choose.noLabel");
  return label;
}

function chooseClasses(classes: Classes, column: string, options: Options) {
  const { list } = classes;
  const names = listOf(list.map(({ name, rows }) => `${name} (${rows})`));
  const [positive, negative] = ["positive", "negative"].map((option) => {
    const name = options.get(option);
    if (name === undefined) return null;
    const index = findClass(classes, name);
    if (index >= 0) return index;
    throw new UsageError(
      `--${option}: column “${column}” has no class “${excerpt(name)}”. Its classes are ${names}. Use --label for another column.`,
    );
  });
  if (typeof positive === "number") return { positive, negative: negative ?? null };
  if (list.length === 2) return { positive: 1 - (negative ?? 0), negative: negative ?? 0 };
  throw new UsageError(
    `Column “${column}” has ${list.length} classes: ${names}. Choose one with --positive, and another with --negative unless it is to stand against all the rest.`,
  );
}

/** Reads a file as the page's import does, with options in place of the dialog. */
export async function loadPoints(path: string, options: Options) {
  const table = await openTable(path, options);
  const verdicts = judgeColumns(table);
  const featureText = options.get("features");
  const given = featureText === undefined ? undefined : readColumns(table, "features", featureText);
  const label = chooseLabel(table, options, verdicts, given);
  const classes = labelClasses(table, label);
  const chosen = {
    label,
    features: given ?? guessFeatures(verdicts, label),
    ...chooseClasses(classes, excerpt(table.columns[label]?.name ?? ""), options),
  };
  const selection = selectRows(table, classes, chosen);
  return {
    points: nameRest(gatherPoints(table, classes, chosen, selection), inEnglish),
    report: selection.report,
    unused: unusedColumns(table.columns, verdicts, chosen),
    dialect: table.dialect,
  };
}
