import { farWalls } from "./figures.ts";
import { type Lens, project } from "./lens.ts";
import type { Shot } from "./renderer.ts";
import { ticksOf } from "./ticks.ts";
import { axisIndices, type Vector, vector, withCoordinate } from "./vector.ts";

type Context = CanvasRenderingContext2D;

/** The corner where the far walls meet. */
const farCorner = ({ centre, half, toward }: Lens) =>
  vector((axis) => centre[axis] + (toward[axis] < 0 ? half[axis] : -half[axis]));

function trace(context: Context, lens: Lens, points: Vector[]): void {
  points.forEach((p, index) => {
    context[index ? "lineTo" : "moveTo"](...project(lens, p));
  });
}

/** The far walls and their grid are behind everything, so the 2D canvas can draw them. */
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
