// A fit as it is kept and sent, with no language and no long lists: a list of a million numbers
// takes a fifth of a second to leave a worker.

import type { SolverName } from "../experiment/solvers.ts";
import type { Core } from "./core.ts";
import type { Fit, Result, Scored, Status } from "./results.ts";

export interface RawFit extends Omit<Fit, "message" | "multipliers" | "supportVectors"> {
  multipliers?: Float64Array;
}

export interface RawScoredFit extends RawFit, Scored {}

export interface RawResult extends Omit<Result, "fits"> {
  fits: RawScoredFit[];
}

/** In the order of cpp/solvers/fit.hpp. */
const statuses: Status[] = [
  "converged",
  "iteration-limit",
  "diverged",
  "no-direction",
  "not-separable",
  "unbounded",
];

/** Takes the core's finished fit, but for its errors and its multipliers. */
export function takeFit(core: Core, solver: SolverName): Omit<RawFit, "errors"> {
  const { plane, status: code, iterations, objective, updates, start, gap } = core.takeFit();
  const status = statuses[code] ?? "converged";
  const fit: Omit<RawFit, "errors"> = { solver, ...plane, status, iterations, objective };
  if (updates !== null) fit.updates = updates;
  if (start) fit.start = start;
  if (gap !== null) {
    fit.margin = core.margin(plane);
    fit.dualityGap = gap;
  }
  return fit;
}
