import { type Camera, flatCamera } from "../../scene/camera.ts";
import { lensFor, type Rectangle } from "../../scene/lens.ts";
import type { Picture, Style } from "../../scene/picture.ts";
import type { Shot } from "../../scene/renderer.ts";
import { axisTicks } from "../../scene/ticks.ts";
import { clamp } from "../../scene/vector.ts";
import type { Palette } from "../theme.ts";

export interface Size {
  width: number;
  height: number;
}

export function styleFor(palette: Palette, projector: boolean, { width, height }: Size): Style {
  const room = Math.min(width, 1.3 * height);
  const { scene, field, line, edge, ink, muted } = palette;
  return {
    background: scene,
    wall: field,
    grid: line,
    edge,
    ink,
    muted,
    textSize: clamp(9 + room / 200, 10.5, 15) * (projector ? 1.35 : 1),
    weight: clamp(0.6 + room / 1500, 0.8, 1.3) * (projector ? 1.6 : 1),
  };
}

const within = (frame: Rectangle, left: number, top: number, right: number, bottom: number) => ({
  left: Math.round(frame.left + left),
  top: Math.round(frame.top + top),
  width: Math.max(Math.round(frame.width - left - right), 1),
  height: Math.max(Math.round(frame.height - top - bottom), 1),
});

/** Leaves room for the labels, and for the buttons along the right side. */
function mainArea({ box }: Picture, style: Style, frame: Rectangle, buttons: number): Rectangle {
  const em = style.textSize;
  const trial = lensFor(box, flatCamera, frame);
  const upright = box.dimensions === 3 ? 2 : 1;
  const letters = Math.max(3, ...axisTicks(box, trial, upright, 8).map(({ text }) => text.length));
  const left = (2.6 + 0.56 * letters) * em;
  if (box.dimensions === 3) return within(frame, left - 0.4 * em, 0.3 * em, buttons, 2.2 * em);
  const spare = box.dimensions === 1 ? Math.max(frame.height / 2 - 9 * em, 0) : 0;
  return within(frame, left, 0.6 * em + spare, buttons, 3.6 * em + spare);
}

/** Lays out the main picture and, where there is one and room for it, the inset. */
export function shotsFor(
  [picture, inset]: Picture[],
  camera: Camera,
  style: Style,
  size: Size,
  buttons: number,
): Shot[] {
  if (!picture) return [];
  const frame = { left: 0, top: 0, ...size };
  const side = Math.round(Math.min(0.25 * size.width, 0.45 * size.height));
  const area = mainArea(picture, style, frame, buttons);
  const shot = (room: Rectangle) => ({
    picture,
    style,
    frame,
    lens: lensFor(picture.box, camera, room),
  });
  if (!inset || side < 64) return [shot(area)];

  const corner = { left: 10, top: 4, width: side, height: side };
  const isWide = size.width > 0.9 * size.height;
  return [
    shot(isWide ? within(area, side + 10, 0, 0, 0) : within(area, 0, side + style.textSize, 0, 0)),
    {
      picture: inset,
      style: { ...style, weight: 0.7 * style.weight },
      frame: corner,
      lens: lensFor(inset.box, flatCamera, corner),
    },
  ];
}
