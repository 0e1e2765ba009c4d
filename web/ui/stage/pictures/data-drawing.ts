import type { Axis, PlaneName, View } from "../../../engine/solution.ts";
import { isTrueToScale } from "../../../scene/box.ts";
import { clamp } from "../../../scene/vector.ts";
import { formatFeature } from "../../kit/format.ts";
import { drawLiftSurface } from "./lift-surface.ts";
import { drawSelection } from "./selection.ts";
import { className, isDrawable, Sketch } from "./sketch.ts";

const samples = new WeakMap<View, { most: number; rows: number[] }>();

function drawnRows(sketch: Sketch): number[] {
  const { view } = sketch.solution;
  const { labels } = view;
  const most = sketch.allowance.now;
  const known = samples.get(view);
  if (known?.most === most) return known.rows;
  const ofClass = (label: number) => sketch.sample(labels.length, (row) => labels[row] === label);
  const rows = ofClass(1).concat(ofClass(-1));
  samples.set(view, { most, rows });
  return rows;
}

function axisName(axis: Axis, { solution, t }: Sketch): string {
  if (axis.kind === "feature") return formatFeature(solution.result.features[axis.feature] ?? "");
  if (axis.kind === "principal") return t("scene.principalAxis", { rank: axis.rank + 1 });
  return t("scene.normalAxis", { name: t(`name.${axis.of}`) });
}

function drawPoints(sketch: Sketch): void {
  const { solution, palette, picture, t } = sketch;
  const { view } = solution;
  const rows = [...sketch.rows.keys()].concat(
    drawnRows(sketch).filter((row) => !sketch.rows.has(row)),
  );
  const classes = [
    { label: 1, colour: palette.positive, glyph: "sphere" },
    { label: -1, colour: palette.negative, glyph: "gem" },
  ] as const;
  for (const { label, colour, glyph } of classes) {
    const part = (heldOut: number) =>
      rows.filter((row) => view.labels[row] === label && (view.heldOut?.[row] ?? 0) === heldOut);
    sketch.mark(part(0), { glyph, colour });
    sketch.mark(part(1), { glyph: `hollow-${glyph}`, colour });
  }
  sketch.legend.unshift(
    ...classes.map((look) => ({ label: className(view, look.label, t), look })),
    ...(view.heldOut
      ? [{ label: t("scene.heldOut"), look: { glyph: "ring", colour: palette.muted } as const }]
      : []),
  );
  // The points keep their size while a moving scene draws fewer of them.
  picture.crowd = clamp(view.labels.length, 1, sketch.allowance.atRest);
  picture.shadows = true;
  if (rows.length < view.labels.length) {
    sketch.notes.push(t("scene.sample", { drawn: rows.length, rows: view.labels.length }));
  }
}

function drawPlanes(sketch: Sketch): void {
  const { solution, t } = sketch;
  const { planes, starts, focus, experiment } = solution;
  const names: PlaneName[] = [...experiment.solvers, "yours", "bayes"];
  const shown = names.filter((name) => isDrawable(planes[name]));

  const learner = focus?.subject ?? "perceptron";
  if (learner !== "yours") {
    const ghost = { colour: sketch.palette[learner], width: 1.2, opacity: 0.35, fill: 0.025 };
    sketch.plane(starts[learner], ghost, t("scene.start"));
  }

  // Together the planes should tint the points behind them about as much as one alone.
  const fill = 0.2 / Math.max(shown.length, 1) ** 0.6;
  for (const name of shown) {
    const pen = sketch.penOf(name);
    const faded = focus !== null && name !== focus.subject;
    sketch.legend.push({ label: t(`name.${name}`), look: pen, faded });
    if (name === focus?.subject && !focus.frame) continue;
    const label = name === focus?.subject ? t("scene.end") : undefined;
    if (focus) sketch.plane(planes[name], { ...pen, width: 1.5, opacity: 0.3 }, label);
    else sketch.plane(planes[name], name === "bayes" ? { ...pen, width: 1.8 } : { ...pen, fill });
  }

  const hidden = names.filter((name) => planes[name] === "inexact");
  if (hidden.length > 0) {
    const listed = hidden.map((name) => t(`name.${name}`)).join(t("scene.comma"));
    sketch.notes.push(t(focus ? "scene.inexact" : "scene.inexactSelect", { names: listed }));
  }
}

function drawData(sketch: Sketch): Sketch {
  const { solution, box, picture, t } = sketch;
  const axes = solution.view.axes.slice(0, box.dimensions);
  picture.axisNames = axes.map((axis) => axisName(axis, sketch));
  drawPlanes(sketch);
  if (solution.focus) drawSelection(sketch, solution.focus);
  drawPoints(sketch);
  if (!isTrueToScale(box)) sketch.notes.push(t("scene.ownScales"));
  return sketch;
}

/** The points and planes. Lifted data seen in 3D also has an inset: the same, back in 2D. */
export function dataDrawings(sketch: Sketch): Sketch[] {
  const { solution, box, palette, t, allowance } = sketch;
  drawData(sketch);
  if (solution.experiment.lift === "none" || sketch.isUnlifted) return [sketch];
  const inset = drawData(new Sketch(solution, { ...box, dimensions: 2 }, palette, t, allowance));
  inset.picture.axisNames = [];
  drawLiftSurface(sketch, inset);
  return [sketch, inset];
}
