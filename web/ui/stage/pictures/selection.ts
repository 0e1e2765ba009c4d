import type { Focus, Frame } from "../../../engine/solution.ts";
import type { Finish } from "../../../scene/picture.ts";
import { methodGeometry } from "./method-geometry.ts";
import { className, isDrawable, type Sketch } from "./sketch.ts";

function drawUpdate(sketch: Sketch, frame: Frame, strong: Finish): void {
  const { t, palette } = sketch;
  const { colour } = strong;
  if (frame.update > 0) {
    const old = { colour: palette.muted, width: 1.8, dashes: [1, 1.5], fill: 0.07 };
    sketch.plane(frame.drawn.before, old, t("scene.before"));
  }
  sketch.plane(frame.drawn.kept, { colour: palette.good, width: 2.6, fill: 0.1 }, t("scene.kept"));
  sketch.plane(frame.drawn.after, strong);
  if (frame.rows.length === 0) return;

  const isOne = frame.rows.length === 1;
  const rows = sketch.sample(frame.rows.length).map((index) => frame.rows[index] ?? 0);
  if (isOne) sketch.mark(rows, { glyph: "disc", colour, size: 3.2, opacity: 0.16 });
  const label = t(isOne ? "scene.atFault" : "scene.summed");
  sketch.mark(rows, { glyph: "ring", colour, size: isOne ? 2.2 : 1.7 }, label);
}

/** Stands in for a plane that the view cannot show. */
function drawPredictions(sketch: Sketch, { scores }: Focus): void {
  const { palette, solution, t } = sketch;
  const sides = [
    { label: 1, glyph: "ring", colour: palette.positive },
    { label: -1, glyph: "diamond", colour: palette.negative },
  ] as const;
  for (const { label, ...look } of sides) {
    const rows = sketch.sample(scores.length, (row) => label * (scores[row] ?? 0) > 0);
    const name = className(solution.view, label, t);
    sketch.mark(rows, { ...look, size: 1.6 }, t("scene.predicted", { name }));
  }
}

/** The selected plane, its errors, and what its method or its current update adds. */
export function drawSelection(sketch: Sketch, focus: Focus): void {
  const { solution, palette, picture, t } = sketch;
  const { subject, frame, scores } = focus;
  const plane = frame ? frame.drawn.after : solution.planes[subject];
  const strong = { ...sketch.penOf(subject), width: 3.2, fill: 0.17 };

  if (frame) drawUpdate(sketch, frame, strong);
  else sketch.plane(plane, strong);
  if (!plane) return;

  if (isDrawable(plane)) {
    const { positive, negative } = palette;
    const field = sketch.field(plane);
    const kind = subject === "svm" ? "slab" : subject === "logistic" ? "probability" : "sides";
    if (sketch.isFlat || kind !== "sides") {
      picture.shading = { kind, field, positive, negative, slab: palette[subject] };
    }
    if (!frame) methodGeometry[subject]?.(sketch, field, focus);
  } else drawPredictions(sketch, focus);

  const { labels } = solution.view;
  const errors = sketch.sample(
    labels.length,
    (row) => (labels[row] ?? 0) * (scores[row] ?? 0) <= 0,
  );
  sketch.mark(errors, { glyph: "cross", colour: palette.danger, size: 2 }, t("scene.error"));
}
