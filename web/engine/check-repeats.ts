import { type Experiment, featureCount } from "../experiment/experiment.ts";
import { limits } from "../experiment/limits.ts";
import { excerpt } from "../experiment/validate.ts";
import { integer } from "../experiment/value-types.ts";
import { Problem } from "../messages/problem.ts";

export function checkRepeats(experiment: Experiment, repeats: number): void {
  // Each trial keeps two accuracies and a normal for every solver.
  const recorded = experiment.solvers.length * (featureCount(experiment) + 2);
  const type = integer(1, Math.min(limits.repeats, Math.floor(limits.cells / recorded)));
  if (type.accepts(repeats)) return;
  const value = excerpt(String(repeats));
  throw new Problem("problem.badValue", { key: "repeats", expected: type.expected, value });
}
