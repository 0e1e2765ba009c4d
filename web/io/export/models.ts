import type { Solution } from "../../engine/solution.ts";
import type { Experiment } from "../../experiment/experiment.ts";
import { type SolverName, solverTraits } from "../../experiment/solvers.ts";

/** As the library's `fit` takes them. */
function optionsOf(solver: SolverName, experiment: Experiment) {
  const keys = [...solverTraits[solver].options, "seed", "standardize"] as (keyof Experiment)[];
  return Object.fromEntries(keys.map((key) => [key, experiment[key]]));
}

/** Each plane with what is needed to use it, and without anything that grows with the rows. */
export function modelsJson({ experiment, result, view }: Solution): string {
  const models = result.fits.map(({ trace, multipliers, supportVectors, ...fit }) => ({
    ...fit,
    options: optionsOf(fit.solver, experiment),
  }));
  const { features, rows, testRows, yours, bayes } = result;
  const { positive, negative } = view;
  const file = {
    features,
    lift: experiment.lift,
    positive,
    negative,
    rows,
    testRows,
    models,
    yours,
    bayes,
  };
  const spellInfinity = (_: string, value: unknown) =>
    value === Number.POSITIVE_INFINITY ? "Infinity" : value;
  return `${JSON.stringify(file, spellInfinity, 2)}\n`;
}
