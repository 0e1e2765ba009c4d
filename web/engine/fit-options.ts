import type { Experiment, SolverSettings } from "../experiment/experiment.ts";
import { defaults } from "../experiment/parameters.ts";
import { type SolverName, solverNames } from "../experiment/solvers.ts";
import { checkValue, excerpt } from "../experiment/validate.ts";
import { choice, flag } from "../experiment/value-types.ts";
import { Problem } from "../messages/problem.ts";

export interface FitSettings extends SolverSettings, Pick<Experiment, "lang"> {
  solver: SolverName;
  trace: boolean;
}

const { rate, iterations, start, shuffle, decay, seed, C, threshold, standardize, lang } = defaults;
const linkDefaults = {
  rate,
  iterations,
  start,
  shuffle,
  decay,
  seed,
  C,
  threshold,
  standardize,
  lang,
};
const fitDefaults: FitSettings = { solver: "svm", ...linkDefaults, trace: false };

/** The options that links do not have. */
const ownTypes = { solver: choice(solverNames), trace: flag };

const isIn = <T extends object>(object: T, key: PropertyKey): key is keyof T =>
  Object.hasOwn(object, key);

function checkOption(key: string, value: unknown): void {
  if (isIn(linkDefaults, key)) {
    checkValue(key, value);
  } else if (!isIn(ownTypes, key)) {
    const options = Object.keys(fitDefaults).join(", ");
    throw new Problem("input.unknownOption", { key: excerpt(key), options });
  } else if (!ownTypes[key].accepts(value)) {
    const { expected } = ownTypes[key];
    throw new Problem("problem.badValue", { key, expected, value: excerpt(String(value)) });
  }
}

export function readFitOptions(options: unknown): FitSettings {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw new Problem("input.notOptions");
  }
  const settings: FitSettings & Record<string, unknown> = { ...fitDefaults };
  for (const [key, given] of Object.entries(options)) {
    if (given === undefined) continue;
    let value = given;
    if (key === "C" && given === "Infinity") value = Number.POSITIVE_INFINITY;
    if (key === "start" && (Array.isArray(given) || given instanceof Float64Array))
      value = [...given];
    checkOption(key, value);
    settings[key] = value;
  }
  return settings;
}
