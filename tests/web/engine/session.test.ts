import fc from "fast-check";
import { expect, test } from "vitest";
import { Session } from "../../../web/engine/session.ts";
import { finish } from "../../../web/engine/steps.ts";
import { Workspace } from "../../../web/engine/workspace.ts";
import { dataNames, lifts, projections } from "../../../web/experiment/experiment.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { revise } from "../../../web/experiment/revise.ts";
import { solverNames } from "../../../web/experiment/solvers.ts";
import { Problem } from "../../../web/messages/problem.ts";

const workspace = await Workspace.start();
const ask = (question, link) => finish(new Session()[question](workspace, readLink(link)));

function scoreInView({ positions }, { w, b }, row) {
  return w.reduce((sum, weight, axis) => sum + weight * positions[row * w.length + axis], 0) + b;
}

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

test("a step shows the point at fault and the rule's numbers", () => {
  const link =
    "data=five-points&solvers=perceptron&selected=perceptron&rate=0.5&start=1,1,0&step=1";
  const { frame, scores, path } = ask("solve", `${link}&space=weights`).focus;
  const [before, after] = [
    { w: [1, 1], b: 0 },
    { w: [0, 0.5], b: -0.5 },
  ];
  expect(frame).toMatchObject({ before, after, score: 3, factor: -1, drawn: { before, after } });
  expect([...frame.rows]).toEqual([3]);
  expect([...scores]).toEqual([0.5, 1, 1, 0, 0.5]);
  expect(path).toEqual([before, after]);
  expect(ask("details", link)).toMatchObject({ train: frame.metrics, roc: { auc: 5.5 / 6 } });
});

test("row numbers count the held-out rows too", () => {
  const link = "overlap=0.5&test=0.5&solvers=batch-perceptron,svm&selected=batch-perceptron&step=2";
  const { view, focus, result } = ask("solve", link);
  const training = [...view.labels.keys()].filter((row) => !view.heldOut[row]);
  const marginOf = (plane, row) => view.labels[row] * scoreInView(view, plane, row);
  expect(training).toHaveLength(result.rows - result.testRows);
  expect([...focus.frame.rows]).toEqual(
    training.filter((row) => marginOf(focus.frame.before, row) <= 0),
  );
  const svm = result.fits[1];
  expect(training.filter((row) => svm.multipliers[row] > 0)).toEqual(
    training.filter((row) => marginOf(svm, row) < 1 + 1e-6),
  );
});

test("with four features, only the planes that the view shows exactly are drawn", () => {
  const link = "data=iris&measurements=4";
  const { view, planes, focus } = ask("solve", `${link}&selected=fisher`);
  expect(view.axes).toMatchObject([{ kind: "normal", of: "fisher" }, { rank: 0 }, { rank: 1 }]);
  expect(planes).toMatchObject({ svm: "inexact", "least-squares": { b: expect.any(Number) } });
  for (const [row, score] of focus.scores.entries()) {
    expect(scoreInView(view, planes.fisher, row)).toBeCloseTo(score, 10);
  }
  expect(focus.scatter.positive.mean[0]).toBeCloseTo(-focus.scatter.negative.mean[0], 10);
  expect(ask("solve", `${link}&projection=pca`).planes.fisher).toBe("inexact");

  const columns = ask("solve", `${link}&projection=columns&axes=4,2&plane=0,2,0,1,-9`);
  expect(columns.view.axes).toMatchObject([{ feature: 3, min: 4.9, max: 7.9 }, { feature: 1 }]);
  expect(columns.planes.yours).toEqual({ w: [1, 2], b: -9 });
});

test("with nothing selected, the view is along the most accurate plane", () => {
  const { view, result } = ask("solve", "data=penguins&measurements=4");
  const errors = Object.fromEntries(result.fits.map((fit) => [fit.solver, fit.errors]));
  expect(errors[view.axes[0].of]).toBe(Math.min(...Object.values(errors)));
  expect(errors[view.axes[0].of]).toBeLessThan(errors.perceptron);
});

test("small least squares comes with its matrices", () => {
  expect(ask("details", "data=five-points&selected=least-squares").matrices.Y[3]).toEqual([
    -2, -1, -1,
  ]);
  expect(ask("details", "selected=least-squares").matrices).toBeNull();
});

test("exported points carry the lifted feature and every plane's scores", () => {
  const { points, scores } = ask("scoredPoints", "data=five-points&lift=product&plane=0,0,1,-1");
  expect([...points.x.slice(0, 6)]).toEqual([1, 2, 2, 2, 3, 6]);
  expect([...scores.yours]).toEqual([1, 5, 8, 1, 5]);
  expect(Object.keys(scores)).toEqual([...defaults.solvers, "yours"]);
});

test("a fit that was dropped goes on from where it was, to the same end", () => {
  const experiment = readLink("overlap=0.5&positives=5000&negatives=5000&iterations=400");
  const whole = finish(workspace.fit("perceptron", experiment)).fit;
  const [, dropped] = workspace.fit("perceptron", experiment);
  const resumed = workspace.fit("perceptron", experiment);
  expect(resumed.next().value).toBeGreaterThan(dropped);
  expect(finish(resumed).fit).toEqual(whole);
});

test("a thousand slider moves take no more memory than the first hundred", async () => {
  const [session, own] = [new Session(), await Workspace.start()];
  const start = readLink(
    "positives=300&negatives=300&iterations=5&test=0.2&selected=perceptron&step=5",
  );
  const memoryAfter = (moves) => {
    for (let move = 0; move < moves; move++) {
      finish(session.solve(own, { ...start, overlap: (move % 100) / 100 }));
    }
    return own.core.points().x.buffer.byteLength;
  };
  const early = memoryAfter(100);
  expect(memoryAfter(1000)).toBe(early);
});

test("whatever is changed, in whatever order, every number is finite", () => {
  const extremes = {
    data: dataNames.filter((name) => name !== "custom"),
    ...{ dimensions: [2, 3], measurements: [2, 4], lift: lifts, projection: projections },
    ...{ positives: [1, 2, 30], negatives: [1, 30], overlap: [-2, 0.5, 1], spread: [0.001, 1000] },
    ...{ test: [0, 0.95], noise: [1], rate: [1e-15, 0.9], C: [1e-15, Number.POSITIVE_INFINITY] },
    ...{
      start: ["zero", [1e100, -1e100, 1e100, 0]],
      plane: [
        [0, 0, 0, 0],
        [1e100, 0, 0, 1e-300],
      ],
    },
    ...{
      selected: [...solverNames, "yours"],
      step: [0, 3, 1e15],
      space: ["weights"],
      standardize: [true],
    },
  };
  const change = fc.oneof(
    ...Object.entries(extremes).map(([key, values]) =>
      fc.record({ [key]: fc.constantFrom(...values) }),
    ),
  );
  const property = fc.property(fc.array(change, { minLength: 12, maxLength: 20 }), (changes) => {
    const session = new Session();
    let experiment = revise(defaults, { solvers: solverNames, iterations: 20 });
    for (const change of changes) {
      try {
        experiment = revise(experiment, change);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
      const answers = ["solve", "details"].map((kind) =>
        finish(session[kind](workspace, experiment)),
      );
      expect(numbersIn(answers).filter((value) => !Number.isFinite(value))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
