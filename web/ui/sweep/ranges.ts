import { range } from "d3-array";
import { type Control, controlsFor, sliderValue } from "../../experiment/controls.ts";
import type { Experiment } from "../../experiment/experiment.ts";
import { numericKeys } from "../../experiment/parameters.ts";
import type { Translate } from "../../messages/translate.ts";

const intervals = 30;

/** The numeric parameters that have an effect on this experiment. */
export const sweepable = (experiment: Experiment, t: Translate): Control[] =>
  controlsFor(experiment, t).filter(({ key, enabled }) => enabled && numericKeys.includes(key));

/** Values from one end of the control to the other, as the control itself would set them. */
export function sweptValues({ key, widget, options }: Control): number[] {
  if (widget.kind !== "slider") return options.map(({ value }) => Number(value));
  const values = range(intervals + 1).map((index) => sliderValue(key, widget, index / intervals));
  return [...new Set(values)];
}
