import { Problem } from "../messages/problem.ts";
import {
  type Experiment,
  featureCount,
  isGenerated,
  type SolverSettings,
  sourceFeatureCount,
} from "./experiment.ts";
import { checkSize, limits } from "./limits.ts";
import { isSettingKey, parameter, type SettingKey, settingKeys } from "./parameters.ts";
import { isLearner, type SolverName, usesOption } from "./solvers.ts";

/** Enough of a user's text to recognise it in a message. */
export const excerpt = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

export function checkValue(key: SettingKey, value: unknown, spelt?: string): void {
  const { type } = parameter(key);
  if (type.accepts(value)) return;
  const shown = excerpt(spelt ?? String(value));
  throw new Problem("problem.badValue", { key, expected: type.expected, value: shown });
}

/** Reads one setting as a link or a command line spells it. */
export function readSetting(key: string, text: string): Partial<Experiment> {
  if (!isSettingKey(key)) throw new Problem("problem.unknownKey", { key: excerpt(key) });
  const value = parameter(key).type.read(text);
  checkValue(key, value, text);
  return { [key]: value };
}

function checkPlaneLength(key: string, plane: string | readonly number[] | null, features: number) {
  if (!Array.isArray(plane) || plane.length === features + 1) return;
  throw new Problem("problem.planeLength", { key, needed: features + 1, given: plane.length });
}

/** The rules that tie a solver's options to one another and to the size of the data. */
export function checkSolver(
  solver: SolverName,
  settings: SolverSettings,
  rows: number,
  features: number,
): void {
  if (solver === "ho-kashyap" && settings.rate >= 1) {
    throw new Problem("problem.hoKashyapRate", { rate: settings.rate });
  }
  if (usesOption(solver, "start")) checkPlaneLength("start", settings.start, features);
  const limit = Math.floor(limits.learnerCells / (rows * features));
  if (isLearner(solver) && settings.iterations > limit) {
    throw new Problem("problem.tooMuchWork", { limit, rows, features });
  }
}

/** Returns the experiment if it is valid, and throws a Problem that names the cause if not. */
export function validate(experiment: Experiment): Experiment {
  for (const key of settingKeys) checkValue(key, experiment[key]);
  const { data, points, selected, solvers, plane } = experiment;
  if (data === "custom" && !points) throw new Problem("problem.missingPoints");
  if (data !== "custom" && points) throw new Problem("problem.strayPoints", { data });
  if (experiment.lift !== "none" && sourceFeatureCount(experiment) !== 2) {
    throw new Problem("problem.liftFeatures", { features: sourceFeatureCount(experiment) });
  }

  const features = featureCount(experiment);
  // The built-in tables are far below every limit.
  const rows =
    points?.y.length ?? (isGenerated(data) ? experiment.positives + experiment.negatives : 1);
  checkSize(rows, features);
  for (const solver of solvers) checkSolver(solver, experiment, rows, features);
  checkPlaneLength("plane", plane, features);

  const axis = experiment.axes?.find((feature) => feature > features);
  if (axis) throw new Problem("problem.axisRange", { axis, features });
  if (selected && !(selected === "yours" ? plane : solvers.includes(selected))) {
    throw new Problem("problem.notShown", { selected });
  }
  return experiment;
}
