import { expect, test } from "vitest";
import { fixedPoints } from "../../../web/engine/sources.ts";
import { readLink, writeLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { emptyCanvas } from "../../../web/experiment/presets.ts";
import { revise } from "../../../web/experiment/revise.ts";
import { fit as fitArrays, repeat, run } from "../../../web/index.ts";

const linkOf = (change) => writeLink(revise(defaults, change));

test("a result is plain JSON, with the solvers in the link's order", async () => {
  const result = await run("v=1&solvers=svm,perceptron&overlap=-0.2&start=zero");
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  expect(result).toMatchObject({ rows: 94, positiveRows: 54, separable: true, bayes: null });
  expect(result.fits.map(({ solver }) => solver)).toEqual(["svm", "perceptron"]);
  expect(result.fits[1].updates).toBeLessThanOrEqual(result.novikoffBound);
});

test("run and fit agree", async () => {
  const { x, y } = fixedPoints(readLink("data=iris"));
  for (const scored of (await run("data=iris&standardize=true")).fits) {
    expect(scored).toMatchObject(
      await fitArrays(x, y, { solver: scored.solver, standardize: true }),
    );
  }
});

test.each([
  ["data=five-points", 5, 3, true],
  ["data=iris&measurements=4", 100, 50, false],
  ["data=iris&irises=setosa-versicolor&measurements=2", 100, 50, true],
  ["data=penguins", 219, 68, false],
  ["data=penguins&penguins=adelie-gentoo&measurements=4", 274, 123, true],
])("%s has %i rows, %i of them positive", async (link, rows, positiveRows, separable) => {
  expect(await run(link)).toMatchObject({ rows, positiveRows, separable });
});

test("built-in tables have real names, the second species positive, and mixed rows", () => {
  const { x, y, ...names } = fixedPoints(
    readLink("data=iris&irises=setosa-virginica&measurements=2"),
  );
  expect(names).toMatchObject({
    features: ["Petal length (cm)", "Petal width (cm)"],
    positive: "virginica",
  });
  expect(y.every((label, row) => x[2 * row] > 3 === label > 0)).toBe(true);
  expect(y.filter((label, row) => label !== y[row - 1]).length).toBeGreaterThan(30);
});

test("a lift separates the rings, and names its feature", async () => {
  const link = "data=rings&dimensions=2&overlap=-0.1";
  expect((await run(link)).separable).toBe(false);
  expect(await run(`${link}&lift=radius`)).toMatchObject({
    separable: true,
    features: ["x1", "x2", "x1² + x2²"],
  });
  expect((await run("data=gaussians&dimensions=2&lift=product")).bayes.w).toHaveLength(3);
});

test("bad links and data are refused in words", async () => {
  const huge = {
    ...emptyCanvas(2).points,
    x: Float64Array.of(1e60, 0, 0, 0),
    y: Int8Array.of(1, -1),
  };
  await expect(run("v=1&overlap=much")).rejects.toThrow("overlap must be");
  await expect(run(linkOf(emptyCanvas(2)))).rejects.toThrow("no points");
  await expect(run(linkOf({ points: huge, lift: "radius" }))).rejects.toThrow("The lift makes");
  await expect(repeat(linkOf(emptyCanvas(2)), 5)).rejects.toThrow("no points");
  for (const repeats of [0, 2.5, "9", 1e6]) {
    await expect(repeat("v=1", repeats)).rejects.toThrow("repeats must be a whole number");
  }
});

test("on separable balls Fisher's midpoint fails two times in three, and its best threshold hardly ever", async () => {
  const failureRate = async (threshold) => {
    const link = `spread=0.5&overlap=-0.1&solvers=fisher&threshold=${threshold}`;
    return (await repeat(link, 2000)).solvers[0].failureRate;
  };
  expect(await failureRate("midpoint")).toBeCloseTo(0.67, 1);
  expect(await failureRate("best")).toBeLessThan(0.02);
});

test("a fit to few points does worse on fresh ones, and wobbles more", async () => {
  const [[few], [many]] = await Promise.all(
    [4, 400].map(async (count) => {
      const link = `overlap=0.5&solvers=fisher&positives=${count}&negatives=${count}`;
      return (await repeat(link, 100)).solvers;
    }),
  );
  expect(few.freshAccuracy.mean).toBeLessThan(few.trainAccuracy.mean - 0.05);
  expect(many.freshAccuracy.mean).toBeCloseTo(many.trainAccuracy.mean, 1);
  expect(many.wobble).toBeLessThan(few.wobble / 5);
  expect(await repeat("solvers=", 3)).toEqual({ repeats: 3, solvers: [] });
});
