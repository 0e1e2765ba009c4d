import { add, clamp, cross, dot, length, normalize, tangents, type Vector } from "./vector.ts";

/**
 * Degrees around the vertical axis, degrees above the horizon, and magnification. A flat picture
 * cannot turn, so there the first two slide it, from −90 to 90 for as far as it can go.
 */
export type Camera = readonly [azimuth: number, elevation: number, zoom: number];

export const flatCamera: Camera = [0, 0, 1];
export const cornerCamera: Camera = [32, 20, 1];

const degree = Math.PI / 180;
const wrap = (angle: number) => angle - 360 * Math.round(angle / 360);

/** At azimuth 0 the first axis points right and the second away. The third is always up. */
export function directions([azimuth, elevation]: Camera) {
  const [around, above] = [azimuth * degree, elevation * degree];
  const right: Vector = [Math.cos(around), Math.sin(around), 0];
  const toward: Vector = [right[1] * Math.cos(above), -right[0] * Math.cos(above), Math.sin(above)];
  return { right, toward, up: cross(toward, right) };
}

/** Within the range that links allow, and short to spell. */
export function tidy([azimuth, elevation, zoom]: Camera): Camera {
  const round = (value: number, decimals: number) => Number(value.toFixed(decimals)) + 0;
  return [round(wrap(azimuth), 1), round(elevation, 1), round(zoom, 2)];
}

export const turned = ([azimuth, elevation, zoom]: Camera, around: number, up: number): Camera => [
  azimuth + around,
  clamp(elevation + up, -90, 90),
  zoom,
];

export const zoomed = ([azimuth, elevation, zoom]: Camera, factor: number): Camera => [
  azimuth,
  elevation,
  clamp(zoom * factor, 0.2, 20),
];

/** Takes the shorter way round. */
export const mixCameras = (from: Camera, to: Camera, share: number): Camera => [
  from[0] + share * wrap(to[0] - from[0]),
  from[1] + share * (to[1] - from[1]),
  from[2] + share * (to[2] - from[2]),
];

/** The least turn after which a plane is seen edge-on. */
export function lookingAlong(normal: Vector, camera: Camera): Camera {
  const unit = normalize(normal);
  const { toward } = directions(camera);
  const inPlane = add(toward, unit, -dot(toward, unit));
  const [x, y, z] = length(inPlane) > 1e-6 ? normalize(inPlane) : tangents(unit)[0];
  return [Math.atan2(x, -y) / degree, Math.asin(clamp(z, -1, 1)) / degree, camera[2]];
}

/**
 * Looks nearly along a plane, from a little above, and at a corner of the box rather than a face.
 * That is also side-on to the plane's normal.
 */
export function firstCamera(normal: Vector): Camera {
  if (length(normal) === 0) return cornerCamera;
  const unit = normalize(normal);
  const flaws = (camera: Camera) => {
    const [azimuth, elevation] = camera;
    const openness = Math.abs(dot(directions(camera).toward, unit));
    return (
      60 * (openness - 0.2) ** 2 +
      ((elevation - 20) / 25) ** 2 +
      0.5 * Math.cos(2 * azimuth * degree) ** 4 +
      0.2 * (wrap(azimuth - cornerCamera[0]) / 180) ** 2
    );
  };
  let best = cornerCamera;
  for (let azimuth = -180; azimuth < 180; azimuth += 2) {
    for (let elevation = 12; elevation <= 36; elevation += 4) {
      if (flaws([azimuth, elevation, 1]) < flaws(best)) best = [azimuth, elevation, 1];
    }
  }
  return best;
}
