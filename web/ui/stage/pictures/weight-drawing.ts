import type { Plane } from "../../../engine/results.ts";
import type { Focus, View } from "../../../engine/solution.ts";
import { toScene } from "../../../scene/box.ts";
import { clipSegment } from "../../../scene/clip.ts";
import { type Cone, solutionCone } from "../../../scene/cone.ts";
import type { Pen } from "../../../scene/picture.ts";
import { thinned } from "../../../scene/sample.ts";
import { normalize, origin, scale, type Vector } from "../../../scene/vector.ts";
import { className, isDrawable, type Sketch } from "./sketch.ts";

const cube = { centre: origin, half: [1, 1, 1] } as const;
/** With more samples than this, only those that bound the cone are drawn. */
const mostSamples = 12;
const sampleLength = 0.6;

/** y·(x, 1). A vector of weights classifies the row correctly if it is on this normal's side. */
function sampleOf(view: View, row: number): Vector {
  const label = view.labels[row] ?? 0;
  const { positions } = view;
  return [label * (positions[2 * row] ?? 0), label * (positions[2 * row + 1] ?? 0), label];
}

const cones = new WeakMap<View, Cone | null>();

/** The box is a cube around the origin, so the cone looks the same at every scale. */
function coneOf(view: View): Cone | null {
  const normalAt = (row: number) => (view.heldOut?.[row] ? origin : sampleOf(view, row));
  if (!cones.has(view)) cones.set(view, solutionCone(view.labels.length, normalAt, cube));
  return cones.get(view) ?? null;
}

function ray(sketch: Sketch, to: Vector, pen: Pen): void {
  sketch.picture.lines.push({ through: clipSegment(origin, to, cube), pen });
}

function drawSamples(sketch: Sketch, rows: number[]): void {
  const { solution, palette, picture, t } = sketch;
  const { view } = solution;
  for (const label of [1, -1]) {
    const colour = label > 0 ? palette.positive : palette.negative;
    const look = { glyph: label > 0 ? "sphere" : "gem", colour } as const;
    const own = rows.filter((row) => view.labels[row] === label);
    sketch.mark(own, look);
    sketch.legend.push({
      label: t("scene.signedSample", { name: className(view, label, t) }),
      look,
    });
    for (const row of own) {
      ray(sketch, sketch.place(row), { colour, width: 1.5, opacity: 0.8 });
      const finish = { colour, width: 1, opacity: 0.35, fill: 0.1 / rows.length };
      picture.boundaries.push({ field: { w: sampleOf(view, row), b: 0 }, finish });
    }
  }
}

function drawCone({ picture, palette, legend, t }: Sketch, cone: Cone): void {
  const finish = { colour: palette.good, width: 1.6, fill: 0.12 };
  picture.facets.push(
    ...cone.sides.map(({ corners }) => ({ corners, finish })),
    ...cone.ends.map((corners) => ({ corners, finish: { ...finish, width: 0 } })),
  );
  legend.push({ label: t("scene.cone"), look: { colour: palette.good, width: 9, opacity: 0.4 } });
}

const weightsAt = ({ box }: Sketch, { w, b }: Plane) => toScene(box, [...w, b]);

function drawPath(sketch: Sketch, { subject, path, frame }: Focus): void {
  if (!path) return;
  const { picture, palette, solution, t } = sketch;
  const colour = palette[subject];
  const through = path.map((plane) => weightsAt(sketch, plane));
  const pen = { colour, width: 2.4 };
  const startLook = { glyph: "square", colour, size: 1 } as const;
  const endLook = { glyph: "sphere", colour, size: 1.1 } as const;
  picture.lines.push({ through, pen });
  picture.dots.push(
    { at: through.length < 200 ? through : [], glyph: "disc", colour, size: 0.35 },
    { at: through.slice(0, 1), ...startLook },
    { at: through.slice(-1), ...endLook },
  );
  sketch.marks.push(
    { label: t("scene.start"), look: startLook },
    { label: t("scene.path", { name: t(`name.${subject}`) }), look: pen },
    { label: t(frame ? "scene.weightsNow" : "scene.weightsAtEnd"), look: endLook },
  );
  if (!frame?.rows.length) return;
  const faults = thinned([...frame.rows], mostSamples);
  const label = t(frame.rows.length === 1 ? "scene.atFault" : "scene.summed");
  sketch.mark(faults, { glyph: "ring", colour, size: 1.9 }, label);
  const finish = { colour, width: 1.5, dashes: [1, 1.5], fill: 0.08 / faults.length };
  sketch.marks.push({ label: t("scene.faultPlane", { count: faults.length }), look: finish });
  for (const row of faults) {
    picture.boundaries.push({ field: { w: sampleOf(solution.view, row), b: 0 }, finish });
  }
}

/** Each plane is a ray here, as scaling its weights leaves it the same plane. */
function drawAnswers(sketch: Sketch): void {
  const { planes, experiment, focus } = sketch.solution;
  for (const name of [...experiment.solvers, "yours" as const]) {
    const plane = planes[name];
    if (!isDrawable(plane) || (name === focus?.subject && focus.path)) continue;
    const pen = { ...sketch.penOf(name), width: 1.8, opacity: focus?.path ? 0.55 : 1 };
    ray(sketch, scale(normalize(weightsAt(sketch, plane)), 2), pen);
    sketch.legend.push({ label: sketch.t(`name.${name}`), look: pen });
  }
}

/** Two-feature data in the space of (w1, w2, b), where points are planes and planes are points. */
export function weightDrawings(sketch: Sketch): Sketch[] {
  const { solution, picture, t } = sketch;
  const { view, focus, result } = solution;
  sketch.place = (row) => scale(normalize(sampleOf(view, row)), sampleLength);
  picture.axisNames = ["w₁", "w₂", "b"];
  picture.crowd = 60;

  const cone = result.separable ? coneOf(view) : null;
  const isFew = view.labels.length <= mostSamples;
  const candidates =
    cone && !isFew ? cone.sides.map(({ index }) => index) : sketch.sample(view.labels.length);
  const training = candidates.filter((row) => !view.heldOut?.[row]);
  if (focus) drawPath(sketch, focus);
  drawSamples(sketch, [...new Set([...thinned(training, mostSamples), ...sketch.rows.keys()])]);
  if (cone) drawCone(sketch, cone);
  drawAnswers(sketch);

  if (result.separable === false) sketch.notes.push(t("scene.noCone"));
  else if (result.separable && !cone) sketch.notes.push(t("scene.thinCone"));
  if (!isFew) {
    sketch.notes.push(
      t("scene.someSamples", { drawn: sketch.rows.size, rows: view.labels.length }),
    );
  }
  if (!focus?.path) sketch.notes.push(t("scene.selectLearner"));
  return [sketch];
}
