import { type Bounds, type Polygon, section, walls } from "./clip.ts";
import { type Field, normalized } from "./field.ts";
import { dot, type Vector } from "./vector.ts";

export interface Cone {
  /** Its faces through the origin, each with the index of the half-space that makes it. */
  sides: { index: number; corners: Polygon }[];
  /** Where the box cuts it off. */
  ends: Polygon[];
}

/** A cone with more faces than this looks round, and further cuts would not show. */
const mostSides = 48;
const tolerance = 1e-8;

function cutBy(limits: { index: number; plane: Field }[], bounds: Bounds): Cone {
  const planes = limits.map(({ plane }) => plane);
  return {
    sides: limits
      .map(({ index, plane }) => ({ index, corners: section(plane, bounds, planes) }))
      .filter(({ corners }) => corners.length > 0),
    ends: walls(bounds)
      .map((wall) => section(wall, bounds, planes))
      .filter((corners) => corners.length > 0),
  };
}

/** The vectors a with normal·a ≥ 0 for every normal, inside a box. Null if there is only zero. */
export function solutionCone(
  count: number,
  normalAt: (index: number) => Vector,
  bounds: Bounds,
): Cone | null {
  const limits: { index: number; plane: Field }[] = [];
  let broken = new Uint32Array(count).map((_, index) => index);
  // Each round cuts by the half-space that the cone breaks worst. One that holds is done with.
  for (;;) {
    const cone = cutBy(limits, bounds);
    const corners = [...new Map(cone.ends.flat().map((p) => [p.join(), p])).values()];
    if (corners.length === 0) return null;
    const worst = { index: -1, depth: 0 };
    broken = broken.filter((index) => {
      const normal = normalAt(index);
      let least = 0;
      for (const corner of corners) least = Math.min(least, dot(normal, corner));
      const depth = -least / Math.sqrt(dot(normal, normal));
      if (depth > worst.depth) Object.assign(worst, { index, depth });
      return depth > tolerance;
    });
    const plane = broken.length > 0 && normalized({ w: normalAt(worst.index), b: 0 });
    if (!plane || limits.length === mostSides) return cone;
    limits.push({ index: worst.index, plane });
  }
}
