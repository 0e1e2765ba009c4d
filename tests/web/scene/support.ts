import fc from "fast-check";
import { length, normalize } from "../../../web/scene/vector.ts";

export const between = (min, max) =>
  fc.integer({ min: 0, max: 100_000 }).map((step) => min + ((max - min) * step) / 100_000);
export const triple = (value) => fc.tuple(value, value, value);
export const direction = triple(between(-1, 1))
  .filter((v) => length(v) > 0.1)
  .map(normalize);
export const camera = fc.tuple(between(-180, 180), between(-90, 90), between(0.2, 20));
export const cube = { centre: [0, 0, 0], half: [1, 1, 1] };

export const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 150 });
