import { clipSegment } from "../../../scene/clip.ts";
import { contours } from "../../../scene/contour.ts";
import { score } from "../../../scene/field.ts";
import type { Line } from "../../../scene/picture.ts";
import { origin, type Vector, withCoordinate } from "../../../scene/vector.ts";
import { liftedField } from "./lift.ts";
import type { Sketch } from "./sketch.ts";

const steps = (count: number) => Array.from({ length: count + 1 }, (_, i) => (2 * i) / count - 1);

/** The surface that lifted points lie on, as a net, and under it each plane's boundary in 2D. */
export function drawLiftSurface(sketch: Sketch, flatTwin: Sketch): void {
  const { box, picture, palette } = sketch;
  const bounds = { centre: origin, half: box.half };
  const third = { w: [0, 0, 1 / box.unit[2]], b: -box.centre[2] / box.unit[2] };
  const height = liftedField(box, third, sketch.solution.experiment.lift);
  const raised = (x: number, y: number): Vector => {
    const p: Vector = [x * box.half[0], y * box.half[1], 0];
    return withCoordinate(p, 2, score(height, p));
  };
  const threads = steps(12).flatMap((at) => [
    steps(24).map((along) => raised(at, along)),
    steps(24).map((along) => raised(along, at)),
  ]);
  const pen = { colour: palette.edge, width: 1, opacity: 0.3 };
  for (const thread of threads) {
    const pieces = thread.slice(1).map((to, i) => clipSegment(thread[i] ?? to, to, bounds));
    picture.lines.push(...pieces.map((through): Line => ({ through, pen })));
  }

  for (const { field, finish } of flatTwin.picture.boundaries) {
    for (const curve of contours(field, bounds)) {
      const through = curve.map((p) => withCoordinate(p, 2, -box.half[2]));
      picture.lines.push({ through, pen: { ...finish, width: 0.7 * finish.width } });
    }
  }
}
