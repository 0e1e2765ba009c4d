import { add, clamp, cross, dot, length, normalize, tangents, type Vector } from "./vector.ts";

/**
 * Degrees around the vertical axis, degrees above the horizon, and magnification. A flat picture
 * cannot turn, so there the first two slide it, from −90 to 90 for as far as it can go.
 */
export type Camera = readonly [azimuth: number, elevation: number, zoom: number];

export const flatCamera: Camera = [0, 0, 1];
const cornerCamera: Camera = [32, 20, 1];
/** The sine of the angle at which a plane is first seen: enough to read as a surface. */
const openness = 0.25;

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
 * Looks nearly along the planes with these normals, from a little above. It avoids facing a wall
 * of the box, and lining its near corner up with the far one.
 */
export function firstCamera(...normals: Vector[]): Camera {
  const units = normals.filter((normal) => length(normal) > 0).map(normalize);
  const flaws = (camera: Camera) => {
    const [azimuth, elevation] = camera;
    const { toward } = directions(camera);
    // By roots, as a plane that is seen as a mere line is worse than one that is too open.
    const misfit = (unit: Vector) => (Math.abs(dot(toward, unit)) ** 0.5 - openness ** 0.5) ** 2;
    const offFace = Math.abs(wrap(4 * azimuth)) / 4;
    return (
      units.reduce((sum, unit) => sum + (40 * misfit(unit)) / units.length, 0) +
      ((elevation - cornerCamera[1]) / 25) ** 2 +
      ((offFace - cornerCamera[0]) / 30) ** 2 +
      0.4 * (wrap(azimuth - cornerCamera[0]) / 180) ** 2
    );
  };
  let best = { camera: cornerCamera, flaws: flaws(cornerCamera) };
  for (let azimuth = -180; azimuth < 180; azimuth += 2) {
    for (let elevation = 12; elevation <= 36; elevation += 4) {
      const camera: Camera = [azimuth, elevation, 1];
      if (flaws(camera) < best.flaws) best = { camera, flaws: flaws(camera) };
    }
  }
  return best.camera;
}
