import type { Metrics } from "../../engine/results.ts";
import { dash, formatCount, formatNumber, formatPercent } from "../kit/format.ts";

const count = (value: number | null) => (value === null ? dash : formatCount(value));

const formats = {
  errors: count,
  accuracy: formatPercent,
  precision: formatPercent,
  recall: formatPercent,
  negativePrecision: formatPercent,
  negativeRecall: formatPercent,
  f1: formatNumber,
  geometricMargin: formatNumber,
  truePositives: count,
  falsePositives: count,
  falseNegatives: count,
  trueNegatives: count,
} satisfies Record<keyof Metrics, (value: number | null) => string>;

export const metricNames = Object.keys(formats) as (keyof Metrics)[];

export function formatMetric(metrics: Metrics | null, name: keyof Metrics): string {
  return metrics ? formats[name](metrics[name]) : dash;
}
