import { type Field, foot, normalized, score } from "./field.ts";
import {
  add,
  axisIndices,
  basis,
  cross,
  dot,
  length,
  mix,
  normalize,
  origin,
  scale,
  subtract,
  tangents,
  type Vector,
} from "./vector.ts";

/** The corners of a flat convex polygon, in order. Empty where nothing is left of it. */
export type Polygon = Vector[];

export interface Bounds {
  centre: Vector;
  half: Vector;
}

const tolerance = 1e-9;

/** Cuts a polygon by a plane of unit normal. One that lies in the plane counts as in front. */
export function split(polygon: Polygon, plane: Field) {
  const front: Polygon = [];
  const back: Polygon = [];
  const cut: Vector[] = [];
  const distance = (p: Vector) => {
    const value = score(plane, p);
    return Math.abs(value) < tolerance ? 0 : value;
  };
  polygon.forEach((corner, index) => {
    const next = polygon[(index + 1) % polygon.length] ?? corner;
    const [here, there] = [distance(corner), distance(next)];
    if (here >= 0) front.push(corner);
    if (here <= 0) back.push(corner);
    if (here === 0) cut.push(corner);
    if (here * there < 0) {
      const crossing = mix(corner, next, here / (here - there));
      for (const part of [front, back, cut]) part.push(crossing);
    }
  });
  const hasArea = (part: Polygon) => part.length > 2;
  return {
    front: hasArea(front) ? front : [],
    back: hasArea(back) && back.length > cut.length ? back : [],
    cut,
  };
}

/** The six planes of a box, facing inwards. */
export function walls({ centre, half }: Bounds): Field[] {
  return axisIndices.flatMap((axis) =>
    [1, -1].map((sign) => ({ w: scale(basis(axis), sign), b: half[axis] - sign * centre[axis] })),
  );
}

/** The part of a plane that is inside a box and in front of all the `limits`. */
export function section(field: Field, bounds: Bounds, limits: Field[] = []): Polygon {
  const plane = normalized(field);
  const radius = length(bounds.half);
  if (!plane || Math.abs(score(plane, bounds.centre)) > radius) return [];
  const middle = foot(plane, bounds.centre);
  const [u, v] = tangents(plane.w);
  const square = [u, v, scale(u, -1), scale(v, -1)].map((way) => add(middle, way, 2 * radius));
  return [...walls(bounds), ...limits].reduce((rest, wall) => split(rest, wall).front, square);
}

/** The part of a segment that is inside a box: its two ends, or nothing. */
export function clipSegment(from: Vector, to: Vector, bounds: Bounds): Vector[] {
  let [enter, leave] = [0, 1];
  for (const wall of walls(bounds)) {
    const [start, end] = [score(wall, from), score(wall, to)];
    if (start < 0 && end < 0) return [];
    if (start < 0) enter = Math.max(enter, start / (start - end));
    if (end < 0) leave = Math.min(leave, start / (start - end));
  }
  return enter < leave ? [mix(from, to, enter), mix(from, to, leave)] : [];
}

/** The plane of a polygon, with its normal on the side of `toward`. */
function planeOf(polygon: Polygon, toward: Vector): Field {
  const [first = origin] = polygon;
  const spokes = polygon.map((corner) => subtract(corner, first));
  const area = spokes.reduce((sum, spoke, i) => add(sum, cross(spokes[i - 1] ?? origin, spoke)));
  const w = scale(normalize(area), dot(area, toward) < 0 ? -1 : 1);
  return { w, b: -dot(w, first) };
}

/**
 * Cuts polygons where they cross and orders the pieces from far to near, as a binary space
 * partition does, so that blending them in turn is exact. `toward` points at the viewer.
 */
export function farToNear<T extends { corners: Polygon }>(pieces: T[], toward: Vector): T[] {
  const [divider, ...others] = pieces;
  if (!divider) return [];
  const plane = planeOf(divider.corners, toward);
  const parts = others.map((piece) => ({ piece, ...split(piece.corners, plane) }));
  const side = (name: "front" | "back") =>
    farToNear(
      parts.flatMap((part) => (part[name].length ? { ...part.piece, corners: part[name] } : [])),
      toward,
    );
  return [...side("back"), divider, ...side("front")];
}
