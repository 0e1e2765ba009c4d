import { type Lens, type Pixel, project } from "./lens.ts";
import type { Shot } from "./renderer.ts";
import { pixelsAlong, ticksOf } from "./ticks.ts";
import {
  type AxisIndex,
  add,
  axisIndices,
  clamp,
  scale,
  type Vector,
  vector,
  withCoordinate,
} from "./vector.ts";

type Context = CanvasRenderingContext2D;

/** The middle of the outer edge that carries an axis's labels, and the way out from it on screen. */
function labelledEdge(lens: Lens, axis: AxisIndex): { middle: Vector; outward: Pixel } {
  const [x, y] = [lens.right[axis], lens.up[axis]];
  const span = Math.hypot(x, y);
  // Below the box, or left of it where the edge is upright.
  const flip = Math.abs(x) < 1e-6 ? -Math.sign(y) : Math.sign(x);
  const outward: Pixel = [(flip * y) / span, (flip * x) / span];
  const way = add(scale(lens.right, outward[0]), lens.up, -outward[1]);
  const middle = vector((other) =>
    other === axis
      ? lens.centre[other]
      : lens.centre[other] + Math.sign(way[other]) * lens.half[other],
  );
  return { middle, outward };
}

export function shortened(context: Context, text: string, width: number): string {
  if (context.measureText(text).width <= width) return text;
  const letters = [...text.slice(0, 200)];
  while (letters.length > 1 && context.measureText(`${letters.join("")}…`).width > width) {
    letters.pop();
  }
  return `${letters.join("")}…`;
}

/** Centred on a pixel, or as near to it as keeps the name in sight. */
function paintName(
  context: Context,
  { frame, style }: Shot,
  name: string,
  [x, y]: Pixel,
  outward: Pixel,
) {
  const size = style.textSize;
  const { width } = context.measureText(name);
  // Short names read best level; long ones need the length of their edge.
  const alongEdge = outward[1] < 1e-6 ? -Math.PI / 2 : -Math.atan2(...outward);
  const angle = width > 2 * size ? alongEdge : 0;
  const inside = (value: number, extent: number, share: number) => {
    const margin = 0.7 * size + (Math.abs(share) * width) / 2;
    return clamp(value, margin, extent - margin);
  };
  context.save();
  context.translate(
    inside(x, frame.width, Math.cos(angle)),
    inside(y, frame.height, Math.sin(angle)),
  );
  context.rotate(angle);
  context.fillText(name, 0, 0);
  context.restore();
}

export function paintLabels(context: Context, shot: Shot, font: string): void {
  const { picture, lens, style } = shot;
  const size = style.textSize;
  const taken: { x: number; y: number; width: number }[] = [];
  context.textAlign = "center";
  context.textBaseline = "middle";

  for (const axis of axisIndices) {
    const name = picture.axisNames[axis];
    const span = pixelsAlong(lens, axis);
    if (name === undefined || span < 2 * size) continue;
    const { middle, outward } = labelledEdge(lens, axis);
    const beside = (p: Vector, distance: number): Pixel => {
      const [x, y] = project(lens, p);
      return [x + outward[0] * distance, y + outward[1] * distance];
    };

    context.font = `${size * 0.92}px ${font}`;
    context.fillStyle = style.muted;
    let reach = 0;
    for (const { at, text } of ticksOf(shot, axis)) {
      const { width } = context.measureText(text);
      const extent = Math.abs(outward[0]) * width + Math.abs(outward[1]) * size;
      const [x, y] = beside(withCoordinate(middle, axis, at), 0.5 * size + extent / 2);
      const collides = taken.some(
        (other) =>
          Math.abs(other.x - x) < (other.width + width + size) / 2 && Math.abs(other.y - y) < size,
      );
      reach = Math.max(reach, extent);
      if (collides) continue;
      taken.push({ x, y, width });
      context.fillText(text, x, y);
    }

    context.font = `600 ${size * 1.05}px ${font}`;
    context.fillStyle = style.ink;
    const text = shortened(context, name, Math.max(0.7 * span, 11 * size));
    paintName(context, shot, text, beside(middle, reach + 1.45 * size), outward);
  }
}
