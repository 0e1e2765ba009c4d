import load from "virtual:core-glue";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { startCore } from "../../../web/engine/core.ts";
import { Workspace } from "../../../web/engine/workspace.ts";
import { solverNames } from "../../../web/experiment/solvers.ts";
import * as library from "../../../web/index.ts";
import cases from "./fixtures/solvers.json";

const x = [
  [1, 2],
  [2, 3],
  [3, 3],
  [2, 1],
  [3, 2],
];
const y = [1, 1, 1, -1, -1];

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const survivesJson = (value) => expect(JSON.stringify(value)).not.toMatch(/(?<!"margin":)null/);

function expectSixDigits(actual, expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-6 * Math.abs(expected));
}

test("the module uses SIMD", async () => {
  expect((await startCore()).instructionSets()).toContain("SSE4.2");
});

test("the loader needs nothing that a sandbox, a strict policy or a browser lacks", () => {
  expect(String(load)).toContain("WebAssembly");
  expect(String(load)).not.toMatch(
    /fetch|XMLHttpRequest|eval\(|\bFunction\(|import\.meta|require\(/,
  );
});

test("running out of memory is an error, after which a fresh module serves", async () => {
  const before = await library.fit(x, y);
  const start = vi.spyOn(Workspace, "start");
  vi.spyOn(Workspace.prototype, "reserve").mockImplementationOnce(function () {
    this.core.reserve(2 ** 28 - 2 ** 10, 1);
  });
  await expect(library.fit(x, y)).rejects.toThrow("not enough memory");
  expect(await library.fit(x, y)).toEqual(before);
  expect(start).toHaveBeenCalledOnce();
  vi.restoreAllMocks();
});

test.each(cases)("$name", async ({ x, y, options, expect: expected }) => {
  const { refused, through, w, b, ...exact } = expected;
  if (refused) return expect(library.fit(x, y, options)).rejects.toThrow("one class");
  const result = await library.fit(x, y, options);
  expect(result).toMatchObject(exact);
  survivesJson(result);
  for (const [index, weight] of (w ?? []).entries()) expectSixDigits(result.w[index], weight);
  if (b) expectSixDigits(result.b, b);
  if (through)
    expect((dot(result.w, through) + result.b) / Math.hypot(...result.w)).toBeCloseTo(0, 5);
});

test("a trace lists the perceptron's losses, and only when asked for", async () => {
  const options = { solver: "perceptron", rate: 0.01, start: [1, 1, 0] };
  const { trace, message } = await library.fit(x, y, { ...options, trace: true });
  expect(trace.slice(0, 4).map(({ loss }) => loss.toFixed(2))).toEqual([
    "7.91",
    "7.53",
    "7.15",
    "6.77",
  ]);
  expect(trace.at(-1)).toMatchObject({ pass: 24, loss: 0, errors: 0 });
  expect(message).toContain("Pass 24");
  expect(await library.fit(x, y, options)).not.toHaveProperty("trace");
});

test("the default is the SVM at C = 1, and an undefined option is left out", async () => {
  expect(await library.fit(x, y)).toEqual(
    await library.fit(x, y, { solver: "svm", C: 1, rate: undefined }),
  );
  const hard = await library.fit(x, y, { C: "Infinity" });
  expect(hard).toEqual(await library.fit(x, y, { C: Number.POSITIVE_INFINITY }));
  expect(hard.margin).toBeCloseTo(1 / Math.hypot(...hard.w), 12);
  expect(hard.supportVectors).toEqual([0, 1, 2, 3, 4].filter((row) => hard.multipliers[row] > 0));
});

test("messages and errors come in the language asked for", async () => {
  expect((await library.fit(x, y, { lang: "zh" })).message).toContain("支持向量");
  await expect(library.fit([], [], { lang: "zh" })).rejects.toThrow("数据为空");
});

test("overlapping calls may reuse a buffer, even before the module has started", async () => {
  vi.resetModules();
  const fresh = await import("../../../web/index.ts");
  for (const _state of ["cold", "warm"]) {
    const buffer = new Float64Array(2);
    const calls = [1, 2, 3].map((far) =>
      fresh.fit(buffer.fill(2 * far, 1), [-1, 1], { solver: "fisher" }),
    );
    expect((await Promise.all(calls)).map(({ b }) => Math.round(b))).toEqual([-1, -2, -3]);
  }
});

describe("refusals name their cause", () => {
  const withCell = (value) => x.map((row, index) => (index === 3 ? [row[0], value] : row));
  const long = (value) => new Float64Array(60_000).fill(value, 50_001, 50_002);
  const labels = Int8Array.from({ length: 20_000 }, (_, row) => (row % 2 ? 1 : -1));

  test.each([
    [/Row 4, column 2 of x is NaN/, withCell(Number.NaN), y],
    [/Row 4, column 2 of x is -Infinity/, withCell(Number.NEGATIVE_INFINITY), y],
    [/1e\+101, which is past the limit/, withCell(1e101), y],
    [/“1”, which is not a number/, withCell("1"), y],
    [/null, which is not a number/, withCell(null), y],
    [/Row 16,668, column 1 of x is NaN/, long(Number.NaN), labels],
    [/Row 16,668, column 1 of x is Infinity/, long(Number.POSITIVE_INFINITY), labels],
    [/Row 20,000 of y is 0/, long(0), labels.with(-1, 0)],
    [/empty/, [], []],
    [/empty/, new Float64Array(), []],
    [/at least one feature/, [[], []], [1, -1]],
    [/ragged: row 2 has length 1/, [[1, 2], [3]], [1, -1]],
    [/Row 1 of x is not an array/, [1, 2], [1, -1]],
    [/Row 2 of x is not an array/, [[1], null], [1, -1]],
    [/5 rows, and y has 4 labels/, x, y.slice(1)],
    [/7 values.*5 labels/, new Float64Array(7), y],
    [/7 values.*0 labels/, new Float64Array(7), []],
    [/Row 4 of y is 0/, x, [1, 1, 1, 0, 0]],
    [/Row 1 of y is “1”/, x, y.map(String)],
    [/Row 1 of y is true/, x, y.map((label) => label > 0)],
    [/only one class/, x, new Float32Array(5).fill(-1)],
    [/x must be/, null, y],
    [/y must be/, x, "11111"],
    [/2,001 features/, new Float64Array(4002), [1, -1]],
    [/options must be an object/, x, y, "svm"],
    [/“learningRate” is an unknown option/, x, y, { learningRate: 1 }],
    [/“toString” is an unknown option/, x, y, { toString: 1 }],
    [/solver must be one of/, x, y, { solver: "tree" }],
    [/C must be/, x, y, { C: 0 }],
    [/rate must be/, x, y, { rate: Number.NaN }],
    [/iterations must be a whole number/, x, y, { iterations: 1.5 }],
    [/start needs 3 numbers/, x, y, { solver: "pocket", start: [1, 2] }],
    [/rate below 1/, x, y, { solver: "ho-kashyap", rate: 1 }],
  ])("%s", async (cause, ...input) => {
    const error = await library.fit(...input).catch((thrown) => thrown);
    expect(error.constructor).toBe(Error);
    expect(error.message).toMatch(cause);
  });
});

test("any solver gives one finite, rightly counted answer for every spelling of its input", async () => {
  const points = fc.integer({ min: 1, max: 5 }).chain((length) => {
    const point = fc.array(fc.integer({ min: -9, max: 9 }), {
      minLength: length,
      maxLength: length,
    });
    return fc.array(fc.tuple(point, fc.constantFrom(1, -1)), { minLength: 2, maxLength: 30 });
  });
  const options = fc.record({
    solver: fc.constantFrom(...solverNames),
    rate: fc.constantFrom(0.001, 0.5),
    C: fc.constantFrom(0.01, 1, "Infinity"),
    standardize: fc.boolean(),
  });
  const property = fc.asyncProperty(points, options, async (points, options) => {
    const rows = points.map(([point]) => Object.freeze(point));
    const labels = Object.freeze(points.map(([, label]) => label));
    fc.pre(new Set(labels).size === 2);
    const result = await library.fit(rows, labels, options);
    survivesJson(result);
    expect(result.message).toMatch(/^[^{}]+\.$/);
    expect(
      await library.fit(Float64Array.from(rows.flat()), Int8Array.from(labels), options),
    ).toEqual(result);
    const typedRows = rows.map((row) => Float32Array.from(row));
    expect(await library.fit(typedRows, BigInt64Array.from(labels, BigInt), options)).toEqual(
      result,
    );

    const slack = 1e-12 * Math.hypot(...result.w, result.b);
    const margins = rows.map((row, index) => labels[index] * (dot(result.w, row) + result.b));
    expect(result.errors).toBeGreaterThanOrEqual(margins.filter((m) => m < -slack).length);
    expect(result.errors).toBeLessThanOrEqual(margins.filter((m) => m <= slack).length);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
