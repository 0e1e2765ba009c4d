import type { Solution } from "../../../engine/solution.ts";
import { limits } from "../../../experiment/limits.ts";
import { type Box, toData } from "../../../scene/box.ts";
import type { Lens } from "../../../scene/lens.ts";
import {
  add,
  clamp,
  normalize,
  origin,
  scale,
  type Vector,
  vector,
} from "../../../scene/vector.ts";
import { rounded } from "./edits.ts";

/** Moves smaller than this, in the scene's coordinates, are rounded away. */
const fineness = 1e-3;

/** The plane through a place in the scene, as short decimals [...w, b] over the view's axes. */
export function planeThrough(box: Box, anchor: Vector, normal: Vector): number[] {
  const slopes = vector((axis) => (axis < box.dimensions ? normal[axis] / box.unit[axis] : 0));
  const size = Math.hypot(...slopes) || 1;
  const w = toData(box, origin).map((_, axis) =>
    rounded((slopes[axis] ?? 0) / size, fineness / size / (box.unit[axis] ?? 1)),
  );
  // From the rounded weights, or far-off columns would carry the plane away.
  const b = -toData(box, anchor).reduce((sum, value, axis) => sum + value * (w[axis] ?? 0), 0);
  return [...w, clamp(rounded(b, fineness / size), -limits.magnitude, limits.magnitude)];
}

/** Spreads weights over the view's axes to all features. Null if the axes mix features. */
export function overAllFeatures({ view, result }: Solution, plane: number[]): number[] | null {
  const w = result.features.map(() => 0);
  for (const [index, axis] of view.axes.entries()) {
    if (axis.kind !== "feature") return null;
    w[axis.feature] = plane.slice(0, -1)[index] ?? 0;
  }
  return [...w, ...plane.slice(-1)];
}

/** A first plane for the student: through the middle of the box, facing right and a little up. */
export function firstPlane(solution: Solution, box: Box, lens: Lens): number[] {
  const normal = normalize(add(add(lens.right, lens.up, 0.15), lens.toward, lens.flat ? 0 : 0.35));
  const alongFirst = [...solution.result.features.map((_, feature) => +(feature === 0)), 0];
  return overAllFeatures(solution, planeThrough(box, origin, normal)) ?? alongFirst;
}

/** The normal whose tip, one unit long, is seen this far right and up. It keeps to its side of the screen. */
export function normalToward(lens: Lens, right: number, up: number, facesViewer: boolean): Vector {
  const depth = lens.flat ? 0 : Math.sqrt(Math.max(1 - right ** 2 - up ** 2, 0));
  const onScreen = add(scale(lens.right, right), lens.up, up);
  return normalize(add(onScreen, lens.toward, facesViewer ? depth : -depth));
}
