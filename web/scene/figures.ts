import { farToNear, type Polygon, section, split, walls } from "./clip.ts";
import { contours } from "./contour.ts";
import { type Field, normalized } from "./field.ts";
import type { Lens } from "./lens.ts";
import { type Ellipsoid, type Facet, flatLayers, type Line, type Picture } from "./picture.ts";
import { add, cross, dot, normalize, tangents, type Vector, withCoordinate } from "./vector.ts";

const ellipseCorners = 64;

export const closed = (polygon: Polygon): Vector[] => [...polygon, ...polygon.slice(0, 1)];

export function ellipse(centre: Vector, first: Vector, second: Vector): Polygon {
  return Array.from({ length: ellipseCorners }, (_, index) => {
    const angle = (2 * Math.PI * index) / ellipseCorners;
    return add(add(centre, first, Math.cos(angle)), second, Math.sin(angle));
  });
}

/** The ellipse along which the lines of sight touch an ellipsoid. */
export function silhouette({ centre, semiAxes: [a, b, c] }: Ellipsoid, toward: Vector): Polygon {
  // The line of sight in the coordinates that make it a sphere, by Cramer's rule.
  const sight = normalize([
    dot(toward, cross(b, c)),
    dot(toward, cross(c, a)),
    dot(toward, cross(a, b)),
  ]);
  const stretch = ([x, y, z]: Vector) => add(add(add([0, 0, 0], a, x), b, y), c, z);
  const [first, second] = tangents(sight);
  return ellipse(centre, stretch(first), stretch(second));
}

/** The walls that are behind everything else. A flat picture has one. */
export function farWalls(lens: Lens): Polygon[] {
  return walls(lens)
    .filter((wall) => dot(wall.w, lens.toward) > 1e-6)
    .map((wall) => section(wall, lens));
}

function flatCurves(field: Field, lens: Lens): Vector[][] {
  const unit = normalized(field);
  if (!unit) return [];
  const curves = unit.bend
    ? contours(unit, lens)
    : farWalls(lens).map((wall) => split(wall, unit).cut);
  return curves.map((curve) => curve.map((p) => withCoordinate(p, 2, flatLayers.over)));
}

/** A picture's surfaces as this lens sees them: fills from far to near, and all lines. */
export function figures(picture: Picture, lens: Lens): { fills: Facet[]; lines: Line[] } {
  const facets = [...picture.facets];
  const curves: Line[] = [];
  for (const { field, finish } of picture.boundaries) {
    if (!lens.flat) facets.push({ corners: section(field, lens), finish });
    else curves.push(...flatCurves(field, lens).map((through) => ({ through, pen: finish })));
  }
  for (const ellipsoid of picture.ellipsoids) {
    facets.push({ corners: silhouette(ellipsoid, lens.toward), finish: ellipsoid.finish });
  }
  const outlines = facets.map(({ corners, finish }) => ({ through: closed(corners), pen: finish }));
  const filled = facets.filter(({ corners, finish }) => finish.fill && corners.length > 0);
  return {
    fills: farToNear(filled, lens.toward),
    lines: [...picture.lines, ...outlines, ...curves],
  };
}
