import type { SolverName } from "../experiment/solvers.ts";
import type { Core } from "./core.ts";
import type { Fit, Status } from "./results.ts";

/** In the order of cpp/solvers/fit.hpp. */
const statuses: Status[] = [
  "converged",
  "iteration-limit",
  "diverged",
  "no-direction",
  "not-separable",
  "unbounded",
];

function addMultipliers(fit: Fit, borrowed: Float64Array): void {
  // A plain loop is several times quicker than Array.from, which shows at a million rows.
  const multipliers = new Array<number>(borrowed.length);
  const supportVectors: number[] = [];
  for (let row = 0; row < borrowed.length; row++) {
    const multiplier = borrowed[row] ?? 0;
    multipliers[row] = multiplier;
    if (multiplier > 0) supportVectors.push(row);
  }
  fit.multipliers = multipliers;
  fit.supportVectors = supportVectors;
}

/** Takes the core's finished fit. The caller adds its errors and its message. */
export function readFit(core: Core, solver: SolverName): Fit {
  const { plane, status: code, iterations, objective, updates, start, dual } = core.takeFit();
  const status = statuses[code] ?? "converged";
  const { w, b } = plane;
  const fit: Fit = { solver, w, b, status, message: "", iterations, errors: 0, objective };
  if (updates !== null) fit.updates = updates;
  if (start) fit.start = start;
  if (dual) {
    addMultipliers(fit, dual.multipliers);
    fit.margin = core.margin(plane);
    fit.dualityGap = dual.gap;
  }
  return fit;
}
