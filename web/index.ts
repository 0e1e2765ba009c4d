// The library: see docs/api.md.

import { fitArrays } from "./engine/fit.ts";
import type { Fit, Repeated, Result } from "./engine/results.ts";
import { repeatExperiment, runExperiment } from "./engine/run.ts";
import type { Experiment } from "./experiment/experiment.ts";
import { readLink } from "./experiment/link.ts";
import type { SolverName } from "./experiment/solvers.ts";
import { explain, loadLanguage } from "./messages/translate.ts";

export type * from "./engine/results.ts";
export type { SolverName };

/** A key that is left out, or undefined, has the default that it has in a link. */
export interface FitOptions {
  /** "svm" by default. */
  solver?: SolverName | undefined;
  rate?: number | undefined;
  /** The most passes that a learner may make. */
  iterations?: number | undefined;
  /** A learner's first plane: a seeded random one, zero, or [...w, b]. */
  start?: "random" | "zero" | readonly number[] | undefined;
  shuffle?: boolean | undefined;
  decay?: number | undefined;
  seed?: number | undefined;
  C?: number | "Infinity" | undefined;
  threshold?: "midpoint" | "mean" | "gaussian" | "best" | undefined;
  standardize?: boolean | undefined;
  /** Whether a learner's result lists its passes. */
  trace?: boolean | undefined;
  /** The language of `message` and of errors. */
  lang?: "en" | "zh" | undefined;
}

async function plainError(error: unknown, lang: unknown): Promise<Error> {
  return new Error(explain(error, await loadLanguage(lang === "zh" ? "zh" : "en")));
}

/** Fits one solver. `x` is one array a point, or row-major; `y` holds +1 and -1. */
export async function fit(
  x: readonly ArrayLike<number>[] | Float64Array | Float32Array,
  y: ArrayLike<number>,
  options: FitOptions = {},
): Promise<Fit> {
  try {
    return await fitArrays(x, y, options);
  } catch (error) {
    throw await plainError(error, options?.lang);
  }
}

async function withLink<T>(link: string, work: (experiment: Experiment) => Promise<T>): Promise<T> {
  let experiment: Experiment | undefined;
  try {
    experiment = readLink(link);
    return await work(experiment);
  } catch (error) {
    throw await plainError(error, experiment?.lang);
  }
}

/** The results that the page shows for a link, such as "v=1&overlap=0.3". */
export function run(link: string): Promise<Result> {
  return withLink(link, runExperiment);
}

/** Reruns a link's experiment on `repeats` fresh seeds. */
export function repeat(link: string, repeats: number): Promise<Repeated> {
  return withLink(link, (experiment) => repeatExperiment(experiment, repeats));
}
