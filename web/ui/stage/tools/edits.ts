import { checkSize, limits } from "../../../experiment/limits.ts";
import type { Points } from "../../../experiment/points.ts";
import { clamp } from "../../../scene/vector.ts";

// Each edit makes new Points, and copies every other number bit for bit.

const inRange = (value: number) => clamp(value, -limits.magnitude, limits.magnitude);

export function withPoint(points: Points, values: readonly number[], label: number): Points {
  checkSize(points.y.length + 1, values.length);
  const x = new Float64Array(points.x.length + values.length);
  const y = new Int8Array(points.y.length + 1);
  x.set(points.x);
  x.set(values.map(inRange), points.x.length);
  y.set(points.y);
  y[points.y.length] = label;
  return { ...points, x, y };
}

export function withoutPoint(points: Points, row: number): Points {
  const width = points.features.length;
  const x = points.x.slice().copyWithin(row * width, (row + 1) * width);
  const y = points.y.slice().copyWithin(row, row + 1);
  return { ...points, x: x.slice(0, -width), y: y.slice(0, -1) };
}

export function withLabelFlipped(points: Points, row: number): Points {
  return { ...points, y: points.y.with(row, -(points.y[row] ?? 0)) };
}

/** Sets some features of a row, each given by its index. */
export function withValues(points: Points, row: number, values: Map<number, number>): Points {
  const x = points.x.slice();
  for (const [feature, value] of values) x[row * points.features.length + feature] = inRange(value);
  return { ...points, x };
}

/** A short decimal within `tolerance` of a value: a hand places nothing to seventeen digits. */
export function rounded(value: number, tolerance: number): number {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(tolerance)) + 1;
  return digits < 1 ? 0 : Number(value.toPrecision(Math.min(digits || 17, 17)));
}
