import { tickStep, ticks } from "d3-array";
import type { Box } from "./box.ts";
import type { Lens } from "./lens.ts";
import type { AxisIndex } from "./vector.ts";

export interface Tick {
  /** In the scene's coordinates. */
  at: number;
  text: string;
}

/** With just the digits that tell it from a value one `step` away. */
export function spell(value: number, step: number): string {
  if (value === 0) return "0";
  const magnitude = Math.floor(Math.log10(Math.abs(value)));
  const decimals = -Math.floor(Math.log10(step) + 1e-9);
  const digits = Math.min(Math.max(magnitude + decimals, 0), 16);
  const plain = decimals <= 5 && (magnitude < 6 || (digits > 3 && magnitude < 16));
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
    text: spell(value, step),
  }));
}
