import { describe, expect, test } from "vitest";
import { formatPercent } from "../../../web/ui/kit/format.ts";
import { changed, cosine, offset, planeOf, resultOf, stepOf, trialsOf } from "./steps.ts";

const others = ["least-squares", "fisher", "svm"];

describe("four-planes", () => {
  test("all four are perfect, and all differ", async () => {
    const { answer, after } = await stepOf("four-planes", 1);
    expect(after.fits.map(({ errors }) => errors)).toEqual([0, 0, 0, 0]);
    expect(new Set(after.fits.map((plane) => offset(plane).toFixed(3))).size).toBe(4);
    expect(answer).toBe("None of them");
  });

  test("the SVM's margin is the widest there is", async () => {
    const { answer, after, quotes } = await stepOf("four-planes", 2);
    const margins = after.fits.map(({ train }) => train.geometricMargin);
    expect(Math.max(...margins)).toBe(after.svm.train.geometricMargin);
    expect(after.svm.margin).toBeCloseTo(after.widestMargin, 8);
    expect(answer).toBe("SVM");
    quotes(...margins, after.svm.supportVectors.length);
  });

  test("the perceptron does worst on fresh points", async () => {
    const { answer, answerLink, quotes } = await stepOf("four-planes", 3);
    const trials = await trialsOf(answerLink);
    for (const solver of others) expect(trials[solver].freshAccuracy.mean).toBeGreaterThan(0.999);
    expect(answer).toBe("Perceptron");
    quotes(formatPercent(trials.perceptron.freshAccuracy.mean, 1));
  });
});

describe("fisher", () => {
  test("the midpoint cuts into the larger ball", async () => {
    const { answer, after, quotes } = await stepOf("fisher", 1);
    expect([answer, after.svm.errors]).toEqual(["It may not", 0]);
    expect(after.fisher.train).toMatchObject({ falseNegatives: 1, falsePositives: 0 });
    quotes(after.fisher.errors);
  });

  test("it fails in about two trials of three, all of them separable", async () => {
    const { answer, answerLink, quotes } = await stepOf("fisher", 2);
    const trials = await trialsOf(changed(answerLink, { solvers: "fisher,svm", C: "Infinity" }));
    expect(trials.fisher.failureRate).toBeCloseTo(0.67, 1);
    expect([answer, trials.svm.failureRate]).toEqual(["About two in three", 0]);
    quotes(formatPercent(trials.fisher.failureRate, 0));
  });

  test("the best threshold mends it, along the same direction", async () => {
    const { answer, answerLink, before, after } = await stepOf("fisher", 3);
    expect(after.fisher.w).toEqual(before.fisher.w);
    expect([answer, (await trialsOf(answerLink)).fisher.failureRate]).toEqual(["Next to never", 0]);
  });

  test("with far points the direction itself fails", async () => {
    const { answer, answerLink, after, quotes } = await stepOf("fisher", 4);
    expect([answer, after.svm.errors]).toEqual(["It will not", 0]);
    for (let b = -3; b <= 3; b += 0.02) {
      const { yours } = await resultOf(answerLink, { plane: [...after.fisher.w, b] });
      expect(yours.train.errors).toBeGreaterThanOrEqual(after.fisher.errors);
    }
    quotes(after.fisher.errors);
  });
});

describe("far-points", () => {
  const expectParallel = (result) =>
    expect(cosine(result.fisher, result["least-squares"])).toBeCloseTo(1, 12);

  test("Fisher and least squares are parallel, and apart", async () => {
    const { answer, answerLink, after } = await stepOf("far-points", 1);
    expect(Math.abs(offset(after.fisher) - offset(after["least-squares"]))).toBeGreaterThan(0.02);
    expect(answer).toBe("Parallel to it");
    for (const change of [{}, { seed: 1 }, { seed: 2, overlap: 0.6 }, { overlap: -0.5 }]) {
      expectParallel(await resultOf(answerLink, change));
    }
  });

  test("far correct points drag both", async () => {
    const { answer, answerLink, before, after, quotes } = await stepOf("far-points", 2);
    expect(before.fits.map(({ errors }) => errors)).toEqual([0, 0]);
    const { yours } = await resultOf(answerLink, { plane: planeOf(before.fisher) });
    expect([answer, yours.train.errors]).toEqual(["Turn, and make errors", 0]);
    expect(cosine(before.fisher, after.fisher)).toBeLessThan(0.9);
    expectParallel(after);
    quotes(...after.fits.map(({ errors }) => errors));
  });

  test("the SVM does not move", async () => {
    const { answer, answerLink, before } = await stepOf("far-points", 3);
    expect(answer).toBe("Stays put");
    for (const change of [{}, { outliers: 0.5 }]) {
      const { svm } = await resultOf(answerLink, change);
      expect(planeOf(svm)).toEqual(planeOf(before.svm).map((value) => expect.closeTo(value, 6)));
      expect(svm.supportVectors).toEqual(before.svm.supportVectors);
    }
  });
});

describe("margins", () => {
  test("a small C widens the slab", async () => {
    const { answer, before, after, quotes } = await stepOf("margins", 1);
    expect(after.svm.margin).toBeGreaterThan(before.svm.margin);
    expect(before.svm.margin).toBeCloseTo(1 / Math.hypot(...before.svm.w), 12);
    expect(after.svm.supportVectors.length).toBeGreaterThan(after.rows / 2);
    expect([answer, before.separable]).toEqual(["Widens", false]);
    quotes(before.svm.margin, after.svm.margin, before.svm.errors, after.svm.errors);
  });

  test("a large C leaves few support vectors", async () => {
    const { answer, before, after, quotes } = await stepOf("margins", 2);
    const counts = [before, after].map(({ svm }) => svm.supportVectors.length);
    expect([answer, counts[1] < counts[0]]).toEqual(["Fewer", true]);
    quotes(...counts, after.svm.margin);
  });

  test("the hard margin needs separable points", async () => {
    const { answer, link, answerLink, before, after, quotes } = await stepOf("margins", 3);
    expect([answer, after.svm.status, after.svm.w]).toEqual(["No line", "not-separable", [0, 0]]);
    expect((await resultOf(answerLink, { overlap: 0 })).svm).toMatchObject({
      status: "converged",
      errors: 0,
    });
    quotes((await resultOf(link, { C: 1 })).svm.errors, before.svm.errors);
  });
});

describe("lifting", () => {
  // x₁ + x₂ needs no run of its own: a plane in (x₁, x₂, x₁ + x₂) is a line in (x₁, x₂).
  test.each([
    [1, "x₁² + x₂²", "product"],
    [2, "x₁ · x₂", "radius"],
  ])("step %i is solved by %s alone", async (page, height, otherLift) => {
    const { answer, answerLink, before, after } = await stepOf("lifting", page);
    const other = await resultOf(answerLink, { lift: otherLift });
    expect([before.separable, other.separable, after.svm.errors]).toEqual([false, false, 0]);
    expect(answer).toBe(height);
    expect(Math.abs(cosine(after.svm, { w: [0, 0, 1] }))).toBeGreaterThan(0.99);
  });

  test("the rings' height does not help XOR", async () => {
    const { answer, before, after } = await stepOf("lifting", 3);
    expect([answer, before.separable, after.separable]).toEqual(["It cannot", true, false]);
  });
});
