import { type Experiment, featureCount, sharesSpace, sourceFeatureCount } from "./experiment.ts";
import { isLearner } from "./solvers.ts";
import { validate } from "./validate.ts";

type Draft = { -readonly [K in keyof Experiment]: Experiment[K] };

/**
 * Applies a control's change, and drops the settings that it leaves without meaning, such as a
 * selection whose solver was switched off. What the change itself sets is never dropped.
 */
export function revise(current: Experiment, change: Partial<Experiment>): Experiment {
  const next: Draft = { ...current, ...change };
  const reset = <K extends keyof Experiment>(key: K, value: Experiment[K]) => {
    if (!(key in change)) next[key] = value;
  };

  if (change.points) reset("data", "custom");
  if (next.data !== "custom") reset("points", null);
  if (sourceFeatureCount(next) !== 2) reset("lift", "none");
  if (featureCount(next) !== featureCount(current)) {
    reset("plane", null);
    reset("axes", null);
    reset("space", "data");
    if (typeof next.start !== "string") reset("start", "random");
  }
  // Editing makes any data set custom, and must not move the view.
  const edited = change.points && { ...next, data: current.data };
  if (!sharesSpace(current, edited || next)) reset("camera", null);

  const { selected } = next;
  if (selected && !(selected === "yours" ? next.plane : next.solvers.includes(selected))) {
    reset("selected", null);
  }
  if (next.selected !== current.selected || !isLearner(next.selected)) reset("step", null);
  return validate(next);
}
