import { type Bounds, type Polygon, section, walls } from "./clip.ts";

import { normalize, type Vector } from "./vector.ts";

export interface Cone {
  /** Its faces through the origin, each with the index of the half-space that makes it. */
  sides: { index: number; corners: Polygon }[];
  /** Where the box cuts it off. */
  ends: Polygon[];
}

/** A cone with more faces than this looks round, and further cuts would not show. */
const mostSides = 48;
const tolerance = 1e-8;

function cutBy(indices: number[], normalAt: (index: number) => Vector, bounds: Bounds): Cone {
  const limits = indices.map((index) => ({
    index,
    plane: { w: normalize(normalAt(index)), b: 0 },
  }));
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

/** How far the worst corner lies behind the plane through the origin with this normal. */
function breach([x, y, z]: Vector, corners: Vector[]): number {
  let least = 0;
  for (const corner of corners) {
    least = Math.min(least, x * corner[0] + y * corner[1] + z * corner[2]);
  }
  return least && -least / Math.sqrt(x * x + y * y + z * z);
}

/** The vectors a with normal·a ≥ 0 for every normal, inside a box. Null if there is only zero. */
export function solutionCone(
  count: number,
  normalAt: (index: number) => Vector,
  bounds: Bounds,
): Cone | null {
  let cone = cutBy([], normalAt, bounds);
  // Cutting by samples first leaves few of a large data set's half-spaces that still matter.
  for (const stride of [4096, 64, 1]) {
    let broken: number[] = [];
    for (let index = 0; index < count; index += stride) broken.push(index);
    // Each round cuts by the half-space that is broken worst. One that holds is done with.
    while (broken.length > 0 && cone.sides.length < mostSides) {
      const corners = [
        ...new Map(cone.ends.flat().map((p) => [p.map(Math.fround).join(), p])).values(),
      ];
      let worst = { index: -1, depth: tolerance };
      broken = broken.filter((index) => {
        const depth = breach(normalAt(index), corners);
        if (depth > worst.depth) worst = { index, depth };
        return depth > tolerance;
      });
      if (worst.index < 0) break;
      broken.splice(broken.indexOf(worst.index), 1);
      cone = cutBy([...cone.sides.map(({ index }) => index), worst.index], normalAt, bounds);
    }
  }
  return cone.ends.length > 0 ? cone : null;
}
