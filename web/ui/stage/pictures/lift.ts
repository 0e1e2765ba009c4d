import type { Plane } from "../../../engine/results.ts";
import type { Experiment } from "../../../experiment/experiment.ts";
import { type Box, toField } from "../../../scene/box.ts";
import type { Field } from "../../../scene/field.ts";
import { add, scale, type Vector } from "../../../scene/vector.ts";

/** A plane over lifted data, as a bent field over the two source features. */
export function liftedField(box: Box, plane: Plane, lift: Experiment["lift"]): Field {
  const [[cx, cy], [ux, uy]] = [box.centre, box.unit];
  const [first = 0, second = 0, weight = 0] = plane.w;
  const flat = toField(box, { w: [first, second], b: plane.b });
  // The lifted feature at (cx + ux·x, cy + uy·y), multiplied out.
  const [constant, linear, bend]: [number, Vector, Vector] =
    lift === "radius"
      ? [cx * cx + cy * cy, [2 * cx * ux, 2 * cy * uy, 0], [ux * ux, uy * uy, 0]]
      : [cx * cy, [cy * ux, cx * uy, 0], [0, 0, ux * uy]];
  return {
    w: add(flat.w, linear, weight),
    b: flat.b + weight * constant,
    bend: scale(bend, weight),
  };
}
