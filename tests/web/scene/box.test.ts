import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fitBox,
  holds,
  isTrueToScale,
  refitBox,
  toField,
  toScene,
} from "../../../web/scene/box.ts";
import { score } from "../../../web/scene/field.ts";
import { lensFor } from "../../../web/scene/lens.ts";
import { sampleRows } from "../../../web/scene/sample.ts";
import { axisTicks } from "../../../web/scene/ticks.ts";
import { dot } from "../../../web/scene/vector.ts";
import { liftedField } from "../../../web/ui/stage/pictures/lift.ts";
import { between, forAll, triple } from "./support.ts";

const range = fc
  .tuple(fc.integer({ min: -90, max: 80 }), between(-1e9, 1e9), fc.constantFrom(0, 1, 3.7))
  .map(([power, offset, width]) => ({
    min: offset * 10 ** power,
    max: (offset + width) * 10 ** power,
  }));
const ranges = fc.array(range, { minLength: 1, maxLength: 3 });
const span = (min, max) => ({ min, max });

test("tiny, far-off and constant columns all land inside the box, with ticks that differ", () => {
  forAll(ranges, (columns) => {
    const box = fitBox(columns);
    const [low, high] = ["min", "max"].map((end) =>
      toScene(
        box,
        columns.map((column) => column[end]),
      ),
    );
    const lens = lensFor(box, [30, 20, 1], { left: 0, top: 0, width: 500, height: 500 });
    columns.forEach(({ min, max }, axis) => {
      expect(Math.max(-low[axis], high[axis])).toBeLessThan(box.half[axis]);
      if (max > min) expect(high[axis] - low[axis]).toBeGreaterThan(0.3);
      const texts = axisTicks(box, lens, axis, 5).map(({ text }) => text);
      expect(new Set(texts).size).toBe(texts.length);
      expect(texts.length).toBeGreaterThan(1);
      expect(texts.join()).toMatch(/^[−\d.,e]+$/);
    });
  });
});

test("comparable ranges share one scale", () => {
  expect(isTrueToScale(fitBox([span(0, 4), span(1e6, 1e6 + 1), span(5, 5)]))).toBe(true);
  expect(isTrueToScale(fitBox([span(0, 4), span(0, 4000)]))).toBe(false);
});

test("the box changes only a few times while a slider pulls the classes apart", () => {
  let box = fitBox([span(-1, 1), span(-1, 1)]);
  const boxes = new Set();
  for (let reach = 1; reach < 2; reach += 0.01) {
    const columns = [span(-reach, reach), span(-1, 1)];
    box = refitBox(box, columns);
    boxes.add(box);
    expect(holds(box, columns)).toBe(true);
  }
  expect(boxes.size).toBeLessThan(6);
  expect(refitBox(box, [span(-1.6, 1.6), span(-1, 1)])).toBe(box);
});

test("a plane gives a point the same score in the scene, lifted or not", () => {
  const box = fitBox([span(10, 14), span(-300, 500), span(0, 1)]);
  const flat = { ...box, dimensions: 2 };
  forAll(triple(between(-2, 2)), triple(between(-20, 20)), (w, [x, y, z]) => {
    const plane = { w, b: 0.7 };
    expect(score(toField(box, plane), toScene(box, [x, y, z]))).toBeCloseTo(
      dot(w, [x, y, z]) + 0.7,
      7,
    );
    for (const [lift, third] of [
      ["radius", x * x + y * y],
      ["product", x * y],
    ]) {
      const drawn = score(liftedField(flat, plane, lift), toScene(flat, [x, y]));
      expect(drawn).toBeCloseTo(dot(w, [x, y, third]) + 0.7, 7);
    }
  });
});

test("a sample keeps common groups in proportion, and every member of a rare one", () => {
  const [rows, most] = [1_000_000, 20_000];
  expect(sampleRows(rows, most, (row) => row % 10 === 0).length / most).toBeCloseTo(0.1, 2);
  expect(sampleRows(rows, most, (row) => row < rows / 4).length / most).toBeCloseTo(0.25, 2);
  expect(sampleRows(rows, most, (row) => row % 5000 === 1)).toHaveLength(200);
  expect(sampleRows(most, most, () => true)).toHaveLength(most);
});
