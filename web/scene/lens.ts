import type { Box } from "./box.ts";
import { type Camera, directions, turned } from "./camera.ts";
import type { Bounds } from "./clip.ts";
import type { Picture, Style } from "./picture.ts";
import { add, basis, clamp, dot, origin, subtract, type Vector } from "./vector.ts";

/** CSS pixels from the top left corner. */
export type Pixel = readonly [x: number, y: number];

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * How the scene maps to the screen. The projection is parallel, so that parallel planes look
 * parallel and a margin is as wide at the back as at the front.
 */
export interface Lens extends Bounds {
  flat: boolean;
  right: Vector;
  up: Vector;
  toward: Vector;
  /** Pixels for one unit of the scene. */
  scale: number;
  /** Where the box is drawn. `centre` is in its middle. */
  area: Rectangle;
  /** How far a flat picture can slide each way. */
  slack: Pixel;
}

export function lensFor(box: Box, camera: Camera, area: Rectangle): Lens {
  const [x, y, z] = box.half;
  const zoom = camera[2];
  const scaleToFit = (across: number, upright: number) =>
    (zoom * Math.min(area.width / across, area.height / upright)) / 2;

  if (box.dimensions === 3) {
    // Fitted to the cylinder that the box sweeps, so that it keeps its size while it turns.
    const { right, up, toward } = directions(camera);
    const radius = Math.hypot(x, y);
    const scale = scaleToFit(radius, z * Math.abs(up[2]) + radius * Math.abs(toward[2]));
    const bounds = { centre: origin, half: box.half };
    return { flat: false, right, up, toward, scale, area, slack: [0, 0], ...bounds };
  }

  const scale = scaleToFit(x, box.dimensions === 2 ? y : 0.1);
  const half: Vector = [area.width / 2 / scale, area.height / 2 / scale, 2];
  const spare = (side: number) => side * Math.max(zoom - 1, 0);
  const slack: Pixel = [spare(half[0]), box.dimensions === 2 ? spare(half[1]) : 0];
  const slide = (axis: 0 | 1) => slack[axis] * clamp(camera[axis] / 90, -1, 1);
  const centre: Vector = [slide(0), slide(1), 0];
  const [right, up, toward] = [basis(0), basis(1), basis(2)];
  return { flat: true, right, up, toward, scale, area, slack, centre, half };
}

export function project({ area, centre, right, up, scale }: Lens, p: Vector): Pixel {
  const offset = subtract(p, centre);
  return [
    area.left + area.width / 2 + scale * dot(offset, right),
    area.top + area.height / 2 - scale * dot(offset, up),
  ];
}

/** The point under a pixel that is as far from the viewer as `beside`. */
export function unproject(lens: Lens, [x, y]: Pixel, beside = lens.centre): Vector {
  const [fromX, fromY] = project(lens, beside);
  return add(add(beside, lens.right, (x - fromX) / lens.scale), lens.up, (fromY - y) / lens.scale);
}

/** The camera after the picture is dragged by some pixels. */
export function dragged(lens: Lens, camera: Camera, [right, down]: Pixel): Camera {
  if (!lens.flat) return turned(camera, -0.4 * right, 0.4 * down);
  const slid = (axis: 0 | 1, pixels: number) =>
    lens.slack[axis] &&
    clamp(camera[axis] + (90 * pixels) / lens.scale / lens.slack[axis], -90, 90);
  return [slid(0, -right), slid(1, down), camera[2]];
}

/** A data point's radius in pixels. */
export function dotRadius({ crowd }: Picture, { area }: Lens, { weight }: Style): number {
  const room = clamp(Math.sqrt(area.width * area.height) / 560, 0.5, 1.4);
  return Math.max(Math.min(20 / crowd ** 0.25, 8) * room * weight ** 0.3, 1.4);
}
