import { extent } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { formatCount, formatNumber } from "../kit/format.ts";

/** Charts are drawn this wide, and scale to their column. */
export const chartWidth = 360;

export type Range = [from: number, to: number];

/** The pixels that a chart's data may fill, leaving room for its axes. */
export const plotArea = (height: number, left = 52) => ({
  across: [left, chartWidth - 18] as Range,
  up: [height - 36, 10] as Range,
});

export interface Scale {
  at(value: number): number;
  range: Range;
  ticks: { value: number; label: string }[];
}

interface ScaleOptions {
  log?: boolean;
  /** Ticks only at whole numbers. */
  whole?: boolean;
  /** Ends exactly at the data, and not at the next round number. */
  tight?: boolean;
  format?(value: number): string;
}

const tickCount = 4;
/** A scale's arithmetic fails near the ends of the doubles, where a diverged run can get to. */
const farthest = 1e300;

const tamed = (value: number) =>
  Math.sign(value) * Math.max(1 / farthest, Math.min(Math.abs(value), farthest));

const formatTick = (value: number) =>
  Number.isInteger(value) && Math.abs(value) < 1e5 ? formatCount(value) : formatNumber(value, 6);

function domainOf(values: Iterable<number>, log: boolean): Range {
  const [low = 1, high = 1] = extent(values, tamed);
  // Values that differ by rounding alone are drawn level.
  if (high - low > 1e-5 * Math.abs(high)) return [low, high];
  if (log) return [low / 10, high * 10];
  return low === 0 ? [0, 1] : [Math.min(0, low), Math.max(0, high)];
}

export function makeScale(
  values: Iterable<number>,
  range: Range,
  options: ScaleOptions = {},
): Scale {
  const { log = false, whole, tight, format = formatTick } = options;
  const scale = (log ? scaleLog() : scaleLinear()).domain(domainOf(values, log)).range(range);
  if (!tight && !log) scale.nice(tickCount);
  // A log scale offers more ticks than fit, and its own format is empty for those to leave out.
  const isLabelled = scale.tickFormat(tickCount);
  const ticks = scale
    .ticks(tickCount)
    .filter((value) => isLabelled(value) && (!whole || Number.isInteger(value)))
    .map((value) => ({ value, label: format(value) }));
  return { at: scale.clamp(true), range, ticks };
}

/** Whether the values are positive and so far apart that a linear scale would hide most of them. */
export function spansDecades(values: Iterable<number>): boolean {
  const [low = 0, high = 0] = extent(values);
  return low > 0 && high / low > 1e3;
}
