import { runExperiment } from "../engine/run.ts";
import type { Experiment } from "../experiment/experiment.ts";
import {
  defaults,
  isSettingKey,
  offerableKeys,
  parameter,
  type SettingKey,
} from "../experiment/parameters.ts";
import { solverNames } from "../experiment/solvers.ts";
import { readSetting, validate } from "../experiment/validate.ts";
import { flag } from "../experiment/value-types.ts";
import { describeOmissions } from "../io/choose/omissions.ts";
import { inEnglish as t } from "../messages/translate.ts";
import { type Command, readOption } from "./arguments.ts";
import { listOf } from "./columns.ts";
import { loadPoints } from "./load.ts";
import { resultTable } from "./tables.ts";
import { toJson, toText } from "./terminal.ts";

const fileOptions = [
  "label",
  "features",
  "positive",
  "negative",
  "encoding",
  "delimiter",
  "decimal",
  "header",
  "sheet",
];

/** Any file, fitted by every solver: a setting that has no effect on this has none on a file. */
const anyFile: Experiment = { ...defaults, data: "custom", measurements: 2, solvers: solverNames };

export const fitKeys: SettingKey[] = [
  ...offerableKeys.filter((key) => key !== "data" && (parameter(key).applies?.(anyFile) ?? true)),
  "plane",
];

const isFlag = (key: SettingKey) => parameter(key).type === flag;

export const fit: Command = {
  operand: "FILE",
  options: [...fileOptions, ...fitKeys.filter((key) => !isFlag(key))],
  flags: ["json", ...fitKeys.filter(isFlag)],
  whyNot: (key) => (isSettingKey(key) ? "That setting means nothing for a file." : undefined),
  async run(path, options) {
    const isJson = readOption(options, "json", flag);
    const settings = [...options]
      .filter(([key]) => isSettingKey(key))
      .map(([key, text]) => readSetting(key, text));
    const { points, report, unused, dialect } = await loadPoints(path, options);
    const experiment = Object.assign({ ...defaults, data: "custom", points }, ...settings);
    const result = await runExperiment(validate(experiment));

    const { label, positive, negative } = points;
    if (isJson) {
      return toJson({
        ...result,
        label,
        positive,
        negative,
        skipped: report.skipped.count,
        skippedLines: report.skipped.first.map(({ line }) => line),
        ignoredLines: report.ignored.first,
        unusedColumns: unused,
      });
    }
    const omissions = describeOmissions(report, unused, 10, t);
    return toText([
      ...(dialect.format === "xlsx" ? [`Sheet: ${dialect.sheet}`] : []),
      `Label: ${label} (positive: ${positive}; negative: ${negative})`,
      `Features: ${listOf(result.features)}`,
      ...omissions.flatMap(({ summary, details }) => [
        summary,
        ...details.map((line) => `  ${line}`),
      ]),
      "",
      ...resultTable(result),
    ]);
  },
};
