import { type Bounds, type Polygon, section, walls } from "./clip.ts";
import { type Field, normalized } from "./field.ts";
import { dot, scale, type Vector } from "./vector.ts";

export interface Cone {
  /** Its faces through the origin, each with the index of the half-space that makes it. */
  sides: { index: number; corners: Polygon }[];
  /** Where the box cuts it off. */
  ends: Polygon[];
}

/** A cone with more faces than this looks round, and further cuts would not show. */
const mostSides = 48;

/** The vectors a with normal·a ≥ 0 for every normal, inside a box. Null if there is only zero. */
export function solutionCone(
  count: number,
  normalAt: (index: number) => Vector,
  bounds: Bounds,
): Cone | null {
  let limits: { index: number; plane: Field }[] = [];
  const cut = (): Cone => {
    const planes = limits.map(({ plane }) => plane);
    return {
      sides: limits.map(({ index, plane }) => ({ index, corners: section(plane, bounds, planes) })),
      ends: walls(bounds)
        .map((wall) => section(wall, bounds, planes))
        .filter((corners) => corners.length > 0),
    };
  };

  // Each round cuts by the half-space that the cone breaks worst, so few rounds are needed.
  for (let round = 0; ; round++) {
    const cone = cut();
    const corners = cone.ends.flat();
    if (corners.length === 0) return null;
    const sides = cone.sides.filter((side) => side.corners.length > 0);
    let worst = { index: -1, depth: -1e-8 };
    for (let index = 0; index < count && round < mostSides; index++) {
      const normal = normalAt(index);
      const unit = scale(normal, 1 / Math.sqrt(dot(normal, normal)));
      for (const corner of corners) {
        const depth = dot(unit, corner);
        if (depth < worst.depth) worst = { index, depth };
      }
    }
    const plane = worst.index >= 0 && normalized({ w: normalAt(worst.index), b: 0 });
    if (!plane) return { ...cone, sides };
    limits = [...limits, { index: worst.index, plane }];
  }
}
