import { existsSync } from "node:fs";
import { repeatExperiment, runExperiment } from "../engine/run.ts";
import type { Experiment } from "../experiment/experiment.ts";
import { limits } from "../experiment/limits.ts";
import { experimentFileExtension, readLink } from "../experiment/link.ts";
import { isSettingKey } from "../experiment/parameters.ts";
import { flag, integer } from "../experiment/value-types.ts";
import { Problem } from "../messages/problem.ts";
import { type Command, readOption } from "./arguments.ts";
import { readInput } from "./files.ts";
import { repeatedTable, resultTable } from "./tables.ts";
import { toJson, toText } from "./terminal.ts";

async function openExperiment(link: string): Promise<Experiment> {
  const isFile =
    existsSync(link) || (link.endsWith(experimentFileExtension) && !link.includes("="));
  if (!isFile) return readLink(link);
  const text = (await readInput(link)).toString();
  // Otherwise an empty file would be the default experiment.
  if (!/(^\s*|#)v=/.test(text)) throw new Problem("problem.notAnExperiment");
  return readLink(text, limits.fileBytes);
}

export const run: Command = {
  operand: "LINK",
  options: ["repeat"],
  flags: ["json"],
  whyNot: (key) => (isSettingKey(key) ? `Put it in the link, as in "v=1&${key}=…".` : undefined),
  async run(link, options) {
    const isJson = readOption(options, "json", flag);
    const repeats = readOption(options, "repeat", integer(1, limits.repeats));
    const experiment = await openExperiment(link);
    if (repeats !== undefined) {
      const repeated = await repeatExperiment(experiment, repeats);
      return isJson ? toJson(repeated) : toText(repeatedTable(repeated));
    }
    const result = await runExperiment(experiment);
    const title = experiment.title ? [experiment.title] : [];
    return isJson ? toJson(result) : toText([...title, ...resultTable(result)]);
  },
};
