import fc from "fast-check";
import { expect, test } from "vitest";
import { makeScale, spansDecades } from "../../../web/ui/chart/scales.ts";

const labels = (...given) => makeScale(...given).ticks.map(({ label }) => label);

test("ticks are round, and whole for counts", () => {
  expect(labels([0, 7.91], [0, 100])).toEqual(["0", "2", "4", "6", "8"]);
  expect(labels([0, 1], [0, 100], { whole: true })).toEqual(["0", "1"]);
  expect(labels([1e-4, 10], [0, 100], { log: true })).toEqual([
    "1e−4",
    "0.001",
    "0.01",
    "0.1",
    "1",
    "10",
  ]);
});

test("any finite values land inside the chart, under a few distinct labels", () => {
  const values = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { maxLength: 4 });
  const fits = (given, tight) => {
    const scale = makeScale(given, [10, 90], { log: spansDecades(given), tight });
    const ticks = scale.ticks.map(({ value }) => value);
    for (const value of [...given, ...ticks]) {
      expect(scale.at(value)).toBeGreaterThanOrEqual(10 - 1e-9);
      expect(scale.at(value)).toBeLessThanOrEqual(90 + 1e-9);
    }
    expect(new Set(scale.ticks.map(({ label }) => label)).size).toBe(ticks.length);
    expect(ticks.length).toBeLessThanOrEqual(12);
  };
  fc.assert(fc.property(values, fc.boolean(), fits), { seed: 1, numRuns: 2000 });
});
