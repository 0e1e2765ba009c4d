import fc from "fast-check";
import { expect, test } from "vitest";
import { fitBox, toField } from "../../../web/scene/box.ts";
import { normalized, score } from "../../../web/scene/field.ts";
import { dot } from "../../../web/scene/vector.ts";
import {
  rounded,
  withLabelFlipped,
  withoutPoint,
  withPoint,
  withValues,
} from "../../../web/ui/stage/tools/edits.ts";
import { planeThrough } from "../../../web/ui/stage/tools/your-plane.ts";
import { between, direction, forAll, triple } from "./support.ts";

const value = fc.double({ min: -1e100, max: 1e100, noNaN: true });
const row = fc.record({ x: triple(value), y: fc.constantFrom(1, -1) });
const pointsOf = (rows) => ({
  x: Float64Array.from(rows.flatMap(({ x }) => x)),
  y: Int8Array.from(rows.map(({ y }) => y)),
  features: ["a", "b", "c"],
  label: "kind",
  positive: "yes",
  negative: "no",
});

test("an edit changes its own row, and no bit of any other or of the original", () => {
  forAll(fc.array(row, { minLength: 1 }), fc.nat(), row, (rows, pick, fresh) => {
    const points = pointsOf(rows);
    const index = pick % rows.length;
    const { x, y } = rows[index];
    expect(withPoint(points, fresh.x, fresh.y)).toEqual(pointsOf([...rows, fresh]));
    expect(withoutPoint(points, index)).toEqual(pointsOf(rows.toSpliced(index, 1)));
    expect(withLabelFlipped(points, index)).toEqual(pointsOf(rows.with(index, { x, y: -y })));
    expect(withValues(points, index, new Map([[1, 2.5]]))).toEqual(
      pointsOf(rows.with(index, { x: x.with(1, 2.5), y })),
    );
    expect(points).toEqual(pointsOf(rows));
  });
});

test("rounding is short, and within its tolerance", () => {
  expect(rounded(1.23456, 0.02)).toBe(1.23);
  expect(rounded(1e9 + 0.123456, 0.002)).toBe(1000000000.123);
  expect(rounded(0, 0.01)).toBe(0);
  forAll(between(-1e4, 1e4), fc.integer({ min: -90, max: 90 }), (times, power) => {
    const tolerance = 3 * 10 ** power;
    expect(Math.abs(rounded(times * tolerance, tolerance) / tolerance - times)).toBeLessThan(0.5);
  });
});

test("a dragged plane stays under its handles, even over far-off and tiny columns", () => {
  const box = fitBox([
    { min: 1e8, max: 1e8 + 5 },
    { min: 0, max: 1e-6 },
    { min: -4e3, max: 9e3 },
  ]);
  forAll(triple(between(-0.8, 0.8)), direction, (anchor, normal) => {
    const [x, y, z, b] = planeThrough(box, anchor, normal);
    const drawn = normalized(toField(box, { w: [x, y, z], b }));
    expect(score(drawn, anchor)).toBeCloseTo(0, 2);
    expect(dot(drawn.w, normal)).toBeCloseTo(1, 4);
  });
});
