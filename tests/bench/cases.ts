// The data sets of the benchmark.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.ts";

export interface Data {
  x: Float64Array;
  y: Float64Array;
  features: number;
}

export interface Case {
  name: string;
  C: number;
  make(): Data;
  /** The one solver that runs it. */
  only?: string;
}

/** Two unit Gaussians, with these changes. */
const kinds = {
  overlapping: {},
  separable: { gap: 1 },
  "nearly inseparable": { gap: 0.001 },
  imbalanced: { positiveShare: 0.02 },
  elongated: { elongation: 30 },
  sorted: { sorted: true },
};

function uniforms(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function dot(x: Float64Array, row: number, w: ArrayLike<number>): number {
  let sum = 0;
  for (let column = 0; column < w.length; column++) {
    sum += (x[row * w.length + column] ?? 0) * (w[column] ?? 0);
  }
  return sum;
}

export function gaussians(rows: number, features: number, kind: keyof typeof kinds): Data {
  const usual = { gap: 0, positiveShare: 0.5, elongation: 1, sorted: false };
  const { gap, positiveShare, elongation, sorted } = { ...usual, ...kinds[kind] };
  const uniform = uniforms(rows + 1000 * features);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const direction = () => {
    const values = Array.from({ length: features }, normal);
    return values.map((value) => value / Math.hypot(...values));
  };
  const [axis, longAxis] = [direction(), direction()];
  const x = new Float64Array(rows * features).map(normal);
  const y = new Float64Array(rows);
  const move = (row: number, along: number[], distance: number) =>
    along.forEach((value, column) => {
      x[row * features + column] = (x[row * features + column] ?? 0) + distance * value;
    });
  for (let row = 0; row < rows; row++) {
    const label = (sorted ? row / rows : uniform()) < positiveShare ? 1 : -1;
    const height = dot(x, row, axis);
    move(row, axis, gap > 0 ? label * (Math.abs(height) + gap / 2) - height : label);
    if (elongation > 1) move(row, longAxis, (elongation - 1) * dot(x, row, longAxis));
    y[row] = label;
  }
  return { x, y, features };
}

/** The keys of a link with this many points. */
export const sized = (points: number) => `positives=${points / 2}&negatives=${points / 2}`;

export const skinFile = join(root, "../shared/data/Skin_NonSkin.txt");

function skin(): Data {
  const values = readFileSync(skinFile, "utf8").trim().split(/\s+/).map(Number);
  const labels = values.filter((_, at) => at % 4 === 3);
  return {
    x: Float64Array.from(values.filter((_, at) => at % 4 < 3)),
    y: Float64Array.from(labels, (label) => (label === 2 ? 1 : -1)),
    features: 3,
  };
}

function generated(rows: number, features: number, kind: keyof typeof kinds, C = 1): Case {
  const name = `${rows.toLocaleString("en")} x ${features} ${kind}${C === 1 ? "" : `, C = ${C}`}`;
  return { name, C, make: () => gaussians(rows, features, kind) };
}

export const cases: Case[] = [
  generated(200, 2, "overlapping"),
  generated(200, 3, "separable"),
  generated(2000, 3, "overlapping"),
  generated(20_000, 3, "overlapping"),
  generated(20_000, 3, "overlapping", 0.01),
  generated(20_000, 3, "overlapping", 1000),
  generated(100_000, 2, "nearly inseparable", 1000),
  generated(100_000, 3, "imbalanced"),
  generated(100_000, 3, "elongated"),
  generated(100_000, 3, "sorted"),
  ...(existsSync(skinFile) ? [{ name: "245,057 x 3 skin", C: 1, make: skin }] : []),
  generated(1_000_000, 2, "separable"),
  generated(1_000_000, 3, "overlapping"),
  generated(200, 20, "overlapping"),
  generated(2000, 20, "separable"),
  generated(20_000, 20, "overlapping", 0.01),
  generated(20_000, 20, "elongated"),
  generated(100_000, 20, "imbalanced"),
  generated(1_000_000, 20, "overlapping"),
  generated(200, 100, "overlapping"),
  generated(2000, 100, "overlapping"),
  generated(2000, 100, "overlapping", 0.01),
  generated(20_000, 100, "separable"),
  generated(200_000, 100, "overlapping"),
];

export const largest: Case[] = [
  generated(1_000_000, 3, "overlapping"),
  generated(1_000_000, 3, "imbalanced"),
  generated(1_000_000, 20, "separable"),
  generated(200_000, 100, "overlapping"),
  generated(200_000, 100, "imbalanced"),
];

/** The SVM's slowest of some thousands of draws. In most the optimum lies at or near w = 0. */
export const corners: Case[] = [
  generated(15_497, 2, "imbalanced", 0.01),
  generated(5860, 3, "imbalanced", 0.1),
  generated(3238, 20, "overlapping", 0.01),
  generated(24_496, 20, "imbalanced", 0.05),
  generated(4198, 100, "imbalanced", 0.01),
  generated(4900, 100, "imbalanced", 0.01),
  generated(5870, 100, "imbalanced", 0.01),
].map((example) => ({ ...example, only: "svm" }));

/** Every kind at every size and C, in the range where the peers come closest. */
export function grid(features: number): Case[] {
  return [250, 600, 2000, 6000, 20_000].flatMap((rows) =>
    Object.keys(kinds).flatMap((kind) =>
      [0.01, 1, 1000].map((C) => generated(rows, features, kind as keyof typeof kinds, C)),
    ),
  );
}
