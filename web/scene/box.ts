import type { Field } from "./field.ts";
import { type Vector, vector } from "./vector.ts";

export interface Range {
  min: number;
  max: number;
}

/**
 * The part of data space that is drawn. The scene's coordinates are (value − centre) / unit,
 * worked out in doubles, so that far-off and tiny columns survive the GPU's floats.
 */
export interface Box {
  dimensions: number;
  centre: Vector;
  unit: Vector;
  /** Half of each side, in the scene's coordinates. */
  half: Vector;
}

const padding = 1.12;
/** Axes whose ranges differ by more than this get a scale each. */
const comparableRatio = 5;
const shortestSide = 0.6;
/** A box is kept until a fresh one would be this much smaller. */
const loosestFit = 0.62;

const middle = ({ min, max }: Range) => min / 2 + max / 2;

/** Half the range, or 0 where it is too narrow for doubles to tell places in it apart. */
function radius(range: Range): number {
  const half = range.max / 2 - range.min / 2;
  return half > Math.abs(middle(range)) * 1e-15 && half > 1e-300 ? half : 0;
}

export function fitBox(ranges: readonly Range[], room = padding): Box {
  const radii = ranges.map(radius);
  const centre = vector((axis) => (ranges[axis] ? middle(ranges[axis]) : 0));
  const widest = Math.max(...radii) || 1;
  const comparable = radii.every((size) => size === 0 || size * comparableRatio >= widest);
  const ownHalf: Vector = ranges.length === 3 ? [1, 1, 0.85] : [1, 0.75, 1];
  const half = vector((axis) =>
    comparable ? Math.max((radii[axis] ?? 0) / widest, shortestSide) : ownHalf[axis],
  );
  const unit = vector((axis) => {
    const size = radii[axis];
    if (!size) return room * Math.max(widest, Math.abs(centre[axis]) * 1e-9);
    return room * (comparable ? widest : size / half[axis]);
  });
  return { dimensions: ranges.length, centre, unit, half };
}

/** Whether lengths and angles on the screen are those of the data. */
export const isTrueToScale = ({ unit, dimensions }: Box) =>
  unit.slice(0, dimensions).every((size) => size === unit[0]);

const reach = ({ unit, half }: Box) => vector((axis) => unit[axis] * half[axis]);

export function holds(box: Box, ranges: readonly Range[]): boolean {
  const reaches = reach(box);
  return ranges.every(({ min, max }, axis) => {
    const centre = box.centre[axis] ?? 0;
    return Math.max(max - centre, centre - min) <= (reaches[axis] ?? 0);
  });
}

/** Keeps the old box while it suits the ranges, so that it does not tremble under a slider. */
export function refitBox(old: Box, ranges: readonly Range[]): Box {
  if (!holds(old, ranges)) return fitBox(ranges, padding * 1.08);
  const fresh = fitBox(ranges);
  const [needed, given] = [reach(fresh), reach(old)];
  const loose = ranges.some((_, axis) => (needed[axis] ?? 0) < (given[axis] ?? 0) * loosestFit);
  return loose ? fresh : old;
}

/** A box on the way from one to another. Units blend by ratio, as they may differ by powers of ten. */
export function mixBoxes(from: Box, to: Box, share: number): Box {
  const unit = vector((axis) => from.unit[axis] ** (1 - share) * to.unit[axis] ** share);
  const blend = (key: "centre" | "half") =>
    vector((axis) => from[key][axis] + share * (to[key][axis] - from[key][axis]));
  return { ...to, unit, centre: blend("centre"), half: blend("half") };
}

/** The place of the values that begin at `start`. It runs for every point, so it is spelt out. */
export function toScene(
  { centre, unit, dimensions }: Box,
  values: ArrayLike<number>,
  start = 0,
): Vector {
  return [
    ((values[start] ?? 0) - centre[0]) / unit[0],
    dimensions > 1 ? ((values[start + 1] ?? 0) - centre[1]) / unit[1] : 0,
    dimensions > 2 ? ((values[start + 2] ?? 0) - centre[2]) / unit[2] : 0,
  ];
}

export const toData = ({ centre, unit, dimensions }: Box, p: Vector): number[] =>
  vector((axis) => centre[axis] + p[axis] * unit[axis]).slice(0, dimensions);

/** A plane over the data as a field over the scene, with the same scores. */
export function toField({ centre, unit }: Box, { w, b }: { w: number[]; b: number }): Field {
  return {
    w: vector((axis) => (w[axis] ?? 0) * unit[axis]),
    b: centre.reduce((sum, value, axis) => sum + (w[axis] ?? 0) * value, b),
  };
}
