import { farWalls } from "./figures.ts";
import { type Lens, type Pixel, project } from "./lens.ts";
import type { Shot } from "./renderer.ts";
import { axisTicks, type Tick } from "./ticks.ts";
import {
  type AxisIndex,
  add,
  axisIndices,
  basis,
  clamp,
  dot,
  type Vector,
  vector,
  withCoordinate,
} from "./vector.ts";

// The box is behind everything and its labels are in front, so both are drawn in 2D.

type Context = CanvasRenderingContext2D;

const pixelsAlong = (lens: Lens, axis: AxisIndex) =>
  2 * lens.half[axis] * lens.scale * Math.hypot(lens.right[axis], lens.up[axis]);

function ticksOf({ picture, lens, style }: Shot, axis: AxisIndex): Tick[] {
  if (axis >= picture.box.dimensions) return [];
  const room = pixelsAlong(lens, axis) / (style.textSize * 6.5);
  // In 3D the count does not follow the angle of view, or the grid would flicker as the box turns.
  const count = lens.flat ? room : (lens.half[axis] * lens.scale) / (style.textSize * 3.4);
  return axisTicks(picture.box, lens, axis, clamp(count, 2.5, 10));
}

/** The corner where the far walls meet. */
const farCorner = ({ centre, half, toward }: Lens) =>
  vector((axis) => centre[axis] + (toward[axis] < 0 ? half[axis] : -half[axis]));

function trace(context: Context, lens: Lens, points: Vector[]): void {
  points.forEach((p, index) => {
    context[index ? "lineTo" : "moveTo"](...project(lens, p));
  });
}

export function paintWalls(context: Context, shot: Shot): void {
  const { lens, style } = shot;
  const stroke = (colour: string, opacity: number) => {
    context.strokeStyle = colour;
    context.globalAlpha = opacity;
    context.stroke();
    context.globalAlpha = 1;
  };
  const walls = farWalls(lens);
  const traceWalls = (some: Vector[][]) => {
    context.beginPath();
    for (const wall of some) {
      trace(context, lens, wall);
      context.closePath();
    }
  };
  context.lineWidth = style.weight;
  context.lineJoin = "round";
  context.fillStyle = style.wall;
  walls.forEach((wall, index) => {
    traceWalls([wall]);
    context.globalAlpha = lens.flat ? 0.25 : 0.25 + 0.22 * index;
    context.fill();
  });

  context.beginPath();
  const corner = farCorner(lens);
  for (const axis of axisIndices) {
    for (const { at } of ticksOf(shot, axis)) {
      const start = withCoordinate(corner, axis, at);
      for (const along of axisIndices.filter((other) => other !== axis)) {
        const end = withCoordinate(start, along, 2 * lens.centre[along] - corner[along]);
        trace(context, lens, [start, end]);
      }
    }
  }
  stroke(style.grid, 0.9);
  traceWalls(walls);
  stroke(style.edge, 0.45);
}

/** The middle of the outer edge that carries an axis's labels, and the way out from it on screen. */
function labelledEdge(lens: Lens, axis: AxisIndex): { middle: Vector; outward: Pixel } {
  const [x, y] = [lens.right[axis], lens.up[axis]];
  const span = Math.hypot(x, y);
  // Below the box, or left of it where the edge is upright.
  const flip = Math.abs(x) < 1e-6 ? -Math.sign(y) : Math.sign(x);
  const outward: Pixel = [(flip * y) / span, (flip * x) / span];
  const way = add(add([0, 0, 0], lens.right, outward[0]), lens.up, -outward[1]);
  const middle = vector((other) =>
    other === axis
      ? lens.centre[other]
      : lens.centre[other] + Math.sign(dot(way, basis(other))) * lens.half[other],
  );
  return { middle, outward };
}

export function shortened(context: Context, text: string, width: number): string {
  const letters = [...text.slice(0, 200)];
  if (context.measureText(text).width <= width) return text;
  while (letters.length > 1 && context.measureText(`${letters.join("")}…`).width > width) {
    letters.pop();
  }
  return `${letters.join("")}…`;
}

export function paintLabels(context: Context, shot: Shot, font: string): void {
  const { picture, lens, style, frame } = shot;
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
    const [x, y] = beside(middle, reach + 1.45 * size);
    context.save();
    // A name stays in sight when zooming pushes its edge out.
    const inside = (value: number, start: number, extent: number) =>
      clamp(value, start + 0.7 * size, start + extent - 0.7 * size);
    context.translate(inside(x, frame.left, frame.width), inside(y, frame.top, frame.height));
    // Short names read best level; long ones need the length of their edge.
    if (context.measureText(name).width > 2 * size) {
      context.rotate(outward[1] < 1e-6 ? -Math.PI / 2 : -Math.atan2(...outward));
    }
    context.fillText(shortened(context, name, Math.max(span, 7 * size)), 0, 0);
    context.restore();
  }
}
