export type Vector = readonly [x: number, y: number, z: number];

export const origin: Vector = [0, 0, 0];
export const axisIndices = [0, 1, 2] as const;
export type AxisIndex = (typeof axisIndices)[number];

export const vector = (at: (axis: AxisIndex) => number): Vector => [at(0), at(1), at(2)];
export const basis = (axis: AxisIndex): Vector => vector((other) => +(other === axis));
export const withCoordinate = (a: Vector, axis: AxisIndex, value: number): Vector =>
  vector((other) => (other === axis ? value : a[other]));

/** a + times·b */
export const add = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];
export const subtract = (a: Vector, b: Vector) => add(a, b, -1);
export const scale = (a: Vector, times: number) => add(origin, a, times);
export const mix = (a: Vector, b: Vector, share: number) => add(a, subtract(b, a), share);
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a: Vector) => Math.hypot(...a);

/** The zero vector stays zero. */
export function normalize(a: Vector): Vector {
  const size = length(a) || 1;
  return vector((axis) => a[axis] / size);
}

/** Two unit vectors at right angles to each other and to a unit normal. The first is level. */
export function tangents(normal: Vector): [Vector, Vector] {
  const first = normalize(cross(basis(Math.abs(normal[2]) > 0.999 ? 1 : 2), normal));
  return [first, cross(normal, first)];
}

export const clamp = (value: number, min: number, max: number) =>
  Math.min(Math.max(value, min), max);
