import { describe, expect, test } from "vitest";
import { fit as fitPoints } from "../../../web/index.ts";
import { builtInLessons } from "../../../web/lessons/built-in.ts";
import { formatPercent } from "../../../web/ui/kit/format.ts";
import { cosine, planeOf, planeText, resultOf, stepOf, trialsOf, tuple } from "./steps.ts";

const others = ["least-squares", "fisher", "svm"];

test("there are eight lessons, and a choice means the same in both languages", () => {
  const counts = (language) =>
    builtInLessons[language].map(({ steps }) => steps.map((step) => step.question.choices.length));
  expect(counts("en")).toHaveLength(8);
  expect(counts("zh")).toEqual(counts("en"));
});

describe("by-hand", () => {
  const x = [
    [1, 2],
    [2, 3],
    [3, 3],
    [2, 1],
    [3, 2],
  ];
  const y = [1, 1, 1, -1, -1];
  const start = { w: [1, 1], b: 0 };
  const scores = ({ w, b }) => x.map(([x1, x2]) => w[0] * x1 + w[1] * x2 + b);
  const afterPoints = (count) =>
    fitPoints(x.slice(0, count), y.slice(0, count), {
      solver: "perceptron",
      start: planeOf(start),
      rate: 0.5,
      iterations: 1,
    });

  test("the first fault", async () => {
    const step = await stepOf("by-hand", 1);
    const listed = await fitPoints(x, y, { solver: "least-squares" });
    expect(await resultOf(step.link, { solvers: "least-squares", selected: "none" })).toMatchObject(
      { fits: [{ w: listed.w, b: listed.b }] },
    );
    expect(scores(start).map((f, row) => f * y[row])).toEqual([3, 5, 6, -3, -5]);
    expect(step.answer).toBe("−3");
    step.quotes(
      ...x.map(tuple),
      planeText(step.before.perceptron.start),
      ...scores(start).slice(0, 4),
    );
  });

  test("the first update", async () => {
    const plane = await afterPoints(4);
    expect(plane.updates).toBe(1);
    expect((await stepOf("by-hand", 2)).answer).toBe(planeText(plane));
    expect([scores(start)[3], scores(plane)[3]]).toEqual([3, 0]);
  });

  test("the second update adds an error", async () => {
    const step = await stepOf("by-hand", 3);
    const [first, second] = [await afterPoints(4), await afterPoints(5)];
    const { errors } = (await resultOf(step.link, { plane: planeOf(first) })).yours.train;
    const { perceptron } = step.after;
    expect([step.answer, second.updates, errors, second.errors]).toEqual(["More", 2, 2, 3]);
    expect(perceptron.errors).toBe(0);
    step.quotes(errors, scores(first)[4], second.errors, perceptron.updates, planeText(perceptron));
  });

  test("the batch", async () => {
    const step = await stepOf("by-hand", 4);
    const batch = step.after["batch-perceptron"];
    const first = (await resultOf(step.link, { iterations: 1 }))["batch-perceptron"];
    const sum = planeOf(first).map((value, i) => (value - planeOf(batch.start)[i]) / 0.5);
    expect(scores(batch.start).map((f, row) => f * y[row])).toEqual([-1, -1, 0, -1, -1]);
    expect([step.answer, batch.status]).toEqual([tuple(sum), "converged"]);
    step.quotes(planeText(batch.start), tuple(sum), planeText(first), planeText(batch));
    step.quotes(batch.updates, batch.iterations);
  });
});

describe("overlap", () => {
  test("the perceptron never settles", async () => {
    const { answer, answerLink, before, after, quotes } = await stepOf("overlap", 1);
    expect([answer, after.separable, after.perceptron.status]).toEqual([
      "Never",
      false,
      "iteration-limit",
    ]);
    const lastErrors = new Set();
    for (let iterations = 990; iterations <= 1000; iterations++) {
      lastErrors.add((await resultOf(answerLink, { iterations })).perceptron.errors);
    }
    expect(lastErrors.size).toBeGreaterThan(2);
    quotes(after.positiveRows, after.rows - after.positiveRows);
    quotes(before.perceptron.iterations, after.perceptron.iterations);
  });

  test("the pocket helps, and only improves", async () => {
    const { answer, answerLink, after, quotes } = await stepOf("overlap", 2);
    const { perceptron, pocket } = after;
    expect(pocket.updates).toBe(perceptron.updates);
    expect(pocket.errors).toBeLessThan(perceptron.errors);
    expect(answer).toBe(`Fewer than ${perceptron.errors}`);
    const errors = [];
    for (const iterations of [1, 2, 3, 10, 30, 100]) {
      errors.push((await resultOf(answerLink, { iterations })).pocket.errors);
    }
    expect(errors).toEqual(errors.toSorted((a, b) => b - a));
    quotes(perceptron.iterations, perceptron.errors, pocket.errors);
  });

  test("the others are stable", async () => {
    const { answer, answerLink, after, quotes } = await stepOf("overlap", 3);
    const trials = await trialsOf(answerLink);
    const hurried = await resultOf(answerLink, { iterations: 1 });
    for (const solver of others) {
      expect(trials[solver].wobble).toBeLessThan(trials.perceptron.wobble);
      expect(planeOf(hurried[solver])).toEqual(planeOf(after[solver]));
    }
    expect(answer).toBe("Perceptron");
    quotes(...Object.values(trials).map(({ wobble }) => `${Math.round(wobble)}°`));
  });

  test("a stricter plane trades recall for precision", async () => {
    const { answer, after, quotes } = await stepOf("overlap", 4);
    const [loose, strict] = [after.perceptron.train, after.yours.train];
    expect(cosine(after.perceptron, after.yours)).toBeGreaterThan(0.9999);
    expect(strict.precision).toBeGreaterThan(loose.precision);
    expect(strict.recall).toBeLessThan(loose.recall);
    expect([answer, strict.falsePositives]).toEqual(["Precision up, recall down", 0]);
    quotes(after.rows - loose.errors, after.rows, loose.truePositives, strict.falseNegatives);
    quotes(loose.truePositives + loose.falsePositives, after.positiveRows);
    const ratios = [loose.accuracy, loose.precision, loose.recall, strict.precision, strict.recall];
    quotes(...ratios.map((ratio) => formatPercent(ratio)));
  });
});

describe("rate", () => {
  test("from zero it only rescales the plane", async () => {
    const { answer, before, after } = await stepOf("rate", 1);
    const scaled = planeOf(before.perceptron).map((value) => expect.closeTo(100 * value, 9));
    expect(planeOf(after.perceptron)).toEqual(scaled);
    expect([answer, after.perceptron.updates]).toEqual([
      "The line stays the same",
      before.perceptron.updates,
    ]);
  });

  test("from a random start a small rate is slow, and still gets there", async () => {
    const { answer, answerLink, before, after, quotes } = await stepOf("rate", 2);
    expect([answer, after.perceptron.status]).toEqual(["It needs many more updates", "converged"]);
    for (const rate of [1e-5, 1000]) {
      expect((await resultOf(answerLink, { rate, iterations: 1e5 })).perceptron.errors).toBe(0);
    }
    quotes(before.perceptron.updates, after.perceptron.updates);
  });

  test("LMS diverges, and least squares is untouched", async () => {
    const { answer, before, after } = await stepOf("rate", 3);
    const exact = planeOf(before["least-squares"]);
    expect(before.lms.status).toBe("converged");
    expect(planeOf(before.lms)).toEqual(exact.map((value) => expect.closeTo(value, 1)));
    expect([answer, after.lms.status]).toEqual(["Blows up", "diverged"]);
    expect(after.lms.updates).toBeLessThan(after.rows);
    expect(after.lms.w.map((w) => Math.floor(Math.log10(Math.abs(w))))).toEqual([3, 3]);
    expect(planeOf(after["least-squares"])).toEqual(exact);
  });
});
