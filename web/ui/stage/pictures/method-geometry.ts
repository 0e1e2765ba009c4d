import type { Focus, Scatter } from "../../../engine/solution.ts";
import type { Subject } from "../../../experiment/experiment.ts";
import { toScene } from "../../../scene/box.ts";
import { clipSegment } from "../../../scene/clip.ts";
import { type Field, foot, level } from "../../../scene/field.ts";
import { flatLayers, type Pen } from "../../../scene/picture.ts";
import { thinned } from "../../../scene/sample.ts";
import {
  add,
  basis,
  mix,
  normalize,
  origin,
  scale,
  subtract,
  type Vector,
  vector,
} from "../../../scene/vector.ts";
import type { Sketch } from "./sketch.ts";

type Geometry = (sketch: Sketch, field: Field, focus: Focus) => void;

const mostTies = 400;
/** Scatter ellipsoids reach this many standard deviations. */
const scatterReach = 2;
const projectedSize = 0.4;

function trainingRows(sketch: Sketch): number[] {
  const { labels, heldOut } = sketch.solution.view;
  return sketch.sample(labels.length, (row) => !heldOut?.[row]);
}

/** A segment under the points. A flat picture is cut by its frame, and one in 3D by the box. */
function segment(sketch: Sketch, from: Vector, to: Vector, pen: Pen): void {
  const ends = sketch.isFlat
    ? [from, to]
    : clipSegment(from, to, { centre: origin, half: sketch.box.half });
  sketch.picture.lines.push({ through: ends.map((p) => sketch.layered(p, flatLayers.under)), pen });
}

/** The planes f = ±1. */
function drawTargets(sketch: Sketch, field: Field, colour: string, label: string): void {
  const finish = { colour, width: 1.4, opacity: 0.8, dashes: [3, 2], fill: 0.05 };
  for (const value of [-1, 1])
    sketch.picture.boundaries.push({ field: level(field, value), finish });
  sketch.marks.push({ label, look: finish });
}

/** Ties each row to the plane on which its score would equal its label. */
function drawTies(sketch: Sketch, field: Field, rows: number[], pen: Pen, label: string): void {
  if (sketch.isUnlifted) return;
  if (rows.length > mostTies) sketch.notes.push(sketch.t("scene.someTies", { name: label }));
  for (const row of thinned(rows, mostTies)) {
    const p = sketch.place(row);
    segment(sketch, p, foot(level(field, sketch.solution.view.labels[row] ?? 0), p), pen);
  }
  sketch.marks.push({ label, look: pen });
}

const leastSquares: Geometry = (sketch, field, { subject }) => {
  const colour = sketch.palette[subject];
  const pen = { colour, width: 1.2, opacity: 0.6 };
  drawTargets(sketch, field, colour, sketch.t("scene.targets"));
  drawTies(sketch, field, trainingRows(sketch), pen, sketch.t("scene.residual"));
};

const svm: Geometry = (sketch, field) => {
  const { solution, palette, t } = sketch;
  const { multipliers = [] } = solution.result.fits.find(({ solver }) => solver === "svm") ?? {};
  const atLimit = solution.experiment.C * (1 - 1e-6);
  const where = (test: (multiplier: number) => boolean) =>
    sketch.sample(multipliers.length, (row) => test(multipliers[row] ?? 0));
  const free = where((multiplier) => multiplier > 0 && multiplier < atLimit);
  const bound = where((multiplier) => multiplier >= atLimit);

  drawTargets(sketch, field, palette.svm, t("scene.margin"));
  sketch.mark(free, { glyph: "disc", colour: palette.svm, size: 1.9, opacity: 0.14 });
  sketch.mark(free, { glyph: "ring", colour: palette.svm, size: 1.9 }, t("scene.freeSupport"));
  if (atLimit === Number.POSITIVE_INFINITY) return;
  const square = { glyph: "square", colour: palette.svm, size: 1.7, opacity: 0.8 } as const;
  sketch.mark(bound, square, t("scene.boundSupport"));
  const pen = { colour: palette.danger, width: 1.6, opacity: 0.75 };
  drawTies(sketch, field, bound, pen, t("scene.slack"));
};

function drawScatter(sketch: Sketch, { mean, semiAxes }: Scatter, colour: string): Vector {
  const { box, picture } = sketch;
  const centre = toScene(box, mean);
  const semiAxis = (index: number) =>
    vector((axis) => (scatterReach * (semiAxes[index]?.[axis] ?? 0)) / box.unit[axis]);
  picture.ellipsoids.push({
    centre: sketch.layered(centre, flatLayers.under),
    semiAxes: [
      semiAxis(0),
      box.dimensions === 1 ? scale(basis(1), 0.09) : semiAxis(1),
      sketch.isFlat ? basis(2) : semiAxis(2),
    ],
    finish: { colour, width: 1.5, opacity: 0.8, fill: 0.09 },
  });
  return centre;
}

const fisher: Geometry = (sketch, field, { scatter }) => {
  if (!scatter || sketch.isUnlifted) return;
  const { palette, picture, solution, t } = sketch;
  const colour = palette.fisher;
  const positiveMean = drawScatter(sketch, scatter.positive, palette.positive);
  const negativeMean = drawScatter(sketch, scatter.negative, palette.negative);
  const means = [positiveMean, negativeMean].map((p) => sketch.layered(p, flatLayers.over));

  const way = normalize(field.w);
  const middle = mix(positiveMean, negativeMean, 0.5);
  const shadowOf = (p: Vector) => {
    const offset = subtract(p, middle);
    return add(middle, subtract(offset, foot({ w: way, b: 0 }, offset)));
  };
  const pen = { colour, width: 1.6 };
  segment(sketch, add(middle, way, -20), add(middle, way, 20), pen);
  const rows = thinned(trainingRows(sketch), mostTies);
  for (const label of [1, -1]) {
    picture.dots.push({
      at: rows
        .filter((row) => solution.view.labels[row] === label)
        .map((row) => sketch.layered(shadowOf(sketch.place(row)), flatLayers.over)),
      glyph: "disc",
      colour: label > 0 ? palette.positive : palette.negative,
      size: projectedSize,
    });
  }
  for (const mean of means) segment(sketch, mean, shadowOf(mean), { ...pen, dashes: [1, 1] });
  const meanLook = { glyph: "ring", colour, size: 1.7 } as const;
  picture.dots.push({ at: means, glyph: "disc", colour }, { at: means, ...meanLook });
  sketch.marks.push(
    { label: t("scene.mean"), look: { glyph: "disc", colour } },
    { label: t("scene.scatter"), look: { glyph: "ring", colour: palette.positive } },
    { label: t("scene.projectionAxis"), look: pen },
    {
      label: t("scene.projected"),
      look: { glyph: "disc", colour: palette.positive, size: projectedSize },
    },
  );
};

const logistic: Geometry = ({ marks, palette, t }) => {
  const look = { colour: palette.positive, width: 9, opacity: 0.3 };
  marks.push({ label: t("scene.probability"), look });
};

/** What each method shows of its own workings when it is selected. */
export const methodGeometry: Partial<Record<Subject, Geometry>> = {
  "least-squares": leastSquares,
  lms: leastSquares,
  fisher,
  svm,
  logistic,
};
