import type { Fit } from "../../engine/results.ts";
import type { Points } from "../../experiment/points.ts";

export interface DualTerm {
  row: number;
  alpha: number;
  y: number;
  x: number[];
}

const mostTerms = 5;

/** Σ α·y·x laid out for reading: its largest terms, the sum of the others, and the whole. */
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
  const others = ranked.splice(ranked.length > mostTerms ? mostTerms - 1 : mostTerms);
  const largest = ranked.map(
    (row): DualTerm => ({
      row,
      alpha: alpha(row),
      y: label(row),
      x: w.map((_, feature) => value(row, feature)),
    }),
  );
  return { largest, others: { count: others.length, sum: sum(others) }, sum: sum(supportVectors) };
}
