import { tickStep, ticks } from "d3-array";
import type { Box } from "./box.ts";
import type { Lens } from "./lens.ts";
import type { Shot } from "./renderer.ts";
import { type AxisIndex, clamp } from "./vector.ts";

export interface Tick {
  /** In the scene's coordinates. */
  at: number;
  text: string;
}

const magnitudeOf = (value: number) => Math.floor(Math.log10(Math.abs(value)) + 1e-12);

/** With just the digits that tell it from its neighbours, in the notation that suits the `largest`. */
function spell(value: number, step: number, largest: number): string {
  if (value === 0) return "0";
  const [top, decimals] = [magnitudeOf(largest), -magnitudeOf(step)];
  const digits = clamp(magnitudeOf(value) + decimals, 0, 16);
  const plain = decimals <= 5 && (top < 6 || (top + decimals > 3 && top < 16));
  const text = plain ? value.toFixed(Math.max(decimals, 0)) : value.toExponential(digits);
  return text.replace("e+", "e").replaceAll("-", "−");
}

/** About `count` round values of the data along the visible part of an axis. */
export function axisTicks(box: Box, lens: Lens, axis: AxisIndex, count: number): Tick[] {
  const [centre, unit] = [box.centre[axis], box.unit[axis]];
  const end = (side: number) => centre + unit * (lens.centre[axis] + side * lens.half[axis]);
  const [min, max] = [end(-1), end(1)];
  const step = tickStep(min, max, count);
  if (!(step > 0)) return [];
  return [...new Set(ticks(min, max, count))].map((value) => ({
    at: (value - centre) / unit,
    text: spell(value, step, Math.max(-min, max)),
  }));
}

export const pixelsAlong = (lens: Lens, axis: AxisIndex) =>
  2 * lens.half[axis] * lens.scale * Math.hypot(lens.right[axis], lens.up[axis]);

export function ticksOf({ picture, lens, style }: Shot, axis: AxisIndex): Tick[] {
  if (axis >= picture.box.dimensions) return [];
  const room = pixelsAlong(lens, axis) / (style.textSize * 6.5);
  // In 3D the count does not follow the angle of view, or the grid would flicker as the box turns.
  const count = lens.flat ? room : (lens.half[axis] * lens.scale) / (style.textSize * 3.4);
  return axisTicks(picture.box, lens, axis, clamp(count, 2.5, 10));
}
