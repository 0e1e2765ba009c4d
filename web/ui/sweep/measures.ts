import type { SweepSample } from "../../engine/solution.ts";
import type { Measure, Part } from "../../experiment/experiment.ts";
import { formatCount, formatNumber, formatPercent } from "../kit/format.ts";

const ratios = ["accuracy", "precision", "recall", "negativePrecision", "negativeRecall"] as const;
const counts = ["errors", "iterations", "updates"] as const;

export const isRatio = (measure: Measure) => ratios.some((ratio) => ratio === measure);
export const isCount = (measure: Measure) => counts.some((count) => count === measure);

/** Whether it describes the fitting itself, and so has no value for the test points. */
export const isOfFit = (measure: Measure) =>
  measure === "iterations" ||
  measure === "updates" ||
  measure === "objective" ||
  measure === "halfWidth";

export function measureOf(fit: SweepSample["fits"][number], measure: Measure, part: Part) {
  return isOfFit(measure) ? fit[measure] : (fit[part]?.[measure] ?? null);
}

export function formatMeasure(measure: Measure, value: number | null): string {
  if (isRatio(measure)) return formatPercent(value);
  return isCount(measure) && value !== null ? formatCount(value) : formatNumber(value);
}
