import { paintLabels } from "./labels.ts";
import type { Renderer, Shot } from "./renderer.ts";
import { paintWalls } from "./walls.ts";

/** Draws a shot on a 2D canvas whose transform maps CSS pixels to its own. */
export function paint(
  context: CanvasRenderingContext2D,
  renderer: Renderer,
  shot: Shot,
  font: string,
): void {
  const { lens, style, frame } = shot;
  context.save();
  context.fillStyle = style.background;
  context.fillRect(frame.left, frame.top, frame.width, frame.height);
  paintWalls(context, shot);
  renderer.draw(context, lens.flat ? { ...shot, frame: lens.area } : shot);
  paintLabels(context, shot, font);
  context.restore();
}
