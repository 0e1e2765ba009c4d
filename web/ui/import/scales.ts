import type { Points } from "../../experiment/points.ts";

/** Past this ratio of deviations, a learner's steps follow the largest feature alone. */
const wideRatio = 10;
/** An even sample of this many values is enough to tell. */
const mostCells = 200_000;

function deviation(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

/** Whether the features that vary do so on very different scales. */
export function scalesDiffer({ x, y, features }: Points): boolean {
  const stride = Math.ceil(x.length / mostCells);
  const rows = Array.from({ length: Math.ceil(y.length / stride) }, (_, at) => at * stride);
  const deviations = features
    .map((_, feature) => rows.map((row) => x[row * features.length + feature] ?? 0))
    .filter((values) => values.some((value) => value !== values[0]))
    .map(deviation);
  return Math.max(0, ...deviations) > wideRatio * Math.min(...deviations);
}
