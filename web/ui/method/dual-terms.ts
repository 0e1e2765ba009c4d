import type { Fit } from "../../engine/results.ts";
import type { Points } from "../../experiment/points.ts";

interface DualTerm {
  row: number;
  alpha: number;
  y: number;
  x: number[];
}

const mostTerms = 6;

/** Σ α·y·x laid out for reading: a few of its terms, the sum of the others, and the whole. */
export function dualTerms(fit: Fit, points: Pick<Points, "x" | "y">) {
  const { w, multipliers = [], supportVectors = [] } = fit;
  const alpha = (row: number) => multipliers[row] ?? 0;
  const label = (row: number) => points.y[row] ?? 0;
  const value = (row: number, feature: number) => points.x[row * w.length + feature] ?? 0;
  const sum = (rows: number[]) =>
    w.map((_, feature) =>
      rows.reduce((total, row) => total + alpha(row) * label(row) * value(row, feature), 0),
    );

  const ranked = supportVectors.toSorted((a, b) => alpha(b) - alpha(a));
  // The largest multipliers often all equal C, so the largest of the smaller ones join them.
  const smaller = ranked.filter((row) => alpha(row) < alpha(ranked[0] ?? 0));
  const picked = new Set([
    ...ranked.slice(0, 2),
    ...smaller.slice(0, 3),
    ...ranked.slice(0, mostTerms),
  ]);
  const count = ranked.length > mostTerms ? mostTerms - 1 : mostTerms;
  const shown = [...picked].slice(0, count);
  const others = ranked.filter((row) => !shown.includes(row));
  const listed = ranked
    .filter((row) => shown.includes(row))
    .map(
      (row): DualTerm => ({
        row,
        alpha: alpha(row),
        y: label(row),
        x: w.map((_, feature) => value(row, feature)),
      }),
    );
  return { listed, others: { count: others.length, sum: sum(others) }, sum: sum(supportVectors) };
}
