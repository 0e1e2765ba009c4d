import { expect, test } from "vitest";
import { scalesDiffer } from "../../../web/ui/import/scales.ts";

const pointsOf = (rows, ...columns) => ({
  x: Float64Array.from({ length: rows * columns.length }, (_, cell) =>
    columns[cell % columns.length](Math.sin(cell)),
  ),
  y: new Int8Array(rows),
  features: columns.map((_, index) => `x${index}`),
});
const plain = (value) => value;

test.each([50, 300_000])(
  "scales differ by spread, not by offset or a constant, in %i rows",
  (rows) => {
    expect(scalesDiffer(pointsOf(rows, plain, (value) => 30 * value))).toBe(true);
    expect(scalesDiffer(pointsOf(rows, plain, (value) => 3 * value + 1000))).toBe(false);
    expect(scalesDiffer(pointsOf(rows, plain, () => 0.1))).toBe(false);
    expect(scalesDiffer(pointsOf(rows, () => 0.1))).toBe(false);
  },
);
