// An experiment's settings as cpp/wasm reads them. A choice travels as its place in its list.

import {
  type DataSettings,
  type Experiment,
  isGenerated,
  lifts,
  type SolverSettings,
  shapes,
  thresholds,
} from "../experiment/experiment.ts";
import { type SolverName, usesOption } from "../experiment/solvers.ts";
import type { Plane } from "./results.ts";

export type Recipe = NonNullable<ReturnType<typeof recipeOf>>;
export type Options = ReturnType<typeof optionsOf>;
export type TrialPlan = ReturnType<typeof trialPlanOf>;

/** From [...w, b]. */
export function planeOf(numbers: readonly number[]): Plane {
  return { w: numbers.slice(0, -1), b: numbers.at(-1) ?? 0 };
}

/** Null for data that is not generated. */
export function recipeOf(settings: DataSettings) {
  const { data, dimensions, positives, negatives, spread, overlap, seed } = settings;
  if (!isGenerated(data)) return null;
  const { elongation, outliers, noise } = settings;
  const common = { dimensions, positives, negatives, spread, overlap, seed };
  return { shape: shapes.indexOf(data), ...common, elongation, outliers, noise };
}

const starts = { random: 0, zero: 1, given: 2 };

export function optionsOf(solvers: readonly SolverName[], settings: SolverSettings) {
  // A start that no solver reads has not been checked against the data.
  const start = solvers.some((solver) => usesOption(solver, "start")) ? settings.start : "zero";
  const named = typeof start === "string";
  return {
    rate: settings.rate,
    iterations: settings.iterations,
    start: starts[named ? start : "given"],
    givenStart: named ? null : planeOf(start),
    shuffle: settings.shuffle,
    decay: settings.decay,
    seed: settings.seed,
    C: settings.C,
    threshold: thresholds.indexOf(settings.threshold),
    standardize: settings.standardize,
  };
}

export function trialPlanOf(experiment: Experiment) {
  const { solvers, test } = experiment;
  const options = optionsOf(solvers, experiment);
  const lift = lifts.indexOf(experiment.lift);
  return { recipe: recipeOf(experiment), lift, test, solvers, options };
}
