import { add, dot, length, type Vector, vector } from "./vector.ts";

/** A score over the scene's coordinates, w·p + b. Its zeros are a plane. */
export interface Field {
  w: Vector;
  b: number;
  /** In flat pictures: further weights, of x², y² and x·y. */
  bend?: Vector;
}

export function score({ w, b, bend }: Field, p: Vector): number {
  const [x, y] = p;
  return dot(w, p) + b + (bend ? dot(bend, [x * x, y * y, x * y]) : 0);
}

export const steepness = ({ w, bend }: Field) => Math.hypot(length(w), bend ? length(bend) : 0);

/** The same zeros with weights of unit length, or null if the field has no direction. */
export function normalized(field: Field): Field | null {
  const size = steepness(field);
  if (!Number.isFinite(size) || !Number.isFinite(field.b / size)) return null;
  const shrink = (weights: Vector) => vector((axis) => weights[axis] / size);
  return { w: shrink(field.w), b: field.b / size, bend: field.bend && shrink(field.bend) };
}

/** The field whose zeros are where this one equals `value`. */
export const level = (field: Field, value: number): Field => ({ ...field, b: field.b - value });

/** The point of the plane that is nearest to `p`. */
export function foot(plane: Field, p: Vector): Vector {
  const unit = normalized(plane);
  return unit ? add(p, unit.w, -score(unit, p)) : p;
}
