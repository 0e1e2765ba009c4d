import { afterEach, describe, expect, test, vi } from "vitest";
import { connectEngine } from "../../../web/engine/client.ts";
import { pace } from "../../../web/engine/server.ts";
import { Workspace } from "../../../web/engine/workspace.ts";
import { readLink, writeLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { emptyCanvas } from "../../../web/experiment/presets.ts";
import { revise } from "../../../web/experiment/revise.ts";
import { run } from "../../../web/index.ts";
import { faults, workers } from "./fake-worker.ts";

vi.mock("../../../web/engine/worker.ts?worker&inline", () => import("./fake-worker.ts"));

const usualPace = { ...pace };
const clients = [];
const connect = () => clients[clients.push(connectEngine()) - 1];
const changed = (change) => revise(defaults, change);
const endless = readLink(
  "solvers=perceptron&overlap=1&positives=9000&negatives=9000&iterations=1000000",
);
const pointsOf = (x, y) => ({
  ...emptyCanvas(2).points,
  x: Float64Array.from(x),
  y: Int8Array.from(y),
});

afterEach(() => {
  for (const client of clients.splice(0)) client.dispose();
  workers.length = faults.length = 0;
  Object.assign(pace, usualPace);
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe("caching", () => {
  async function refitsAfter(change, from = defaults) {
    const client = connect();
    const before = await client.solve(from);
    const fit = vi.spyOn(Workspace.prototype, "fit");
    const after = await client.solve(revise(from, change));
    return {
      solvers: fit.mock.calls.map(([solver]) => solver),
      keepsView: after.view === before.view,
    };
  }

  test.each([
    [{ rate: 0.5 }, ["perceptron"], true],
    [{ C: 10 }, ["svm"], true],
    [{ threshold: "best" }, ["fisher"], true],
    [{ selected: "perceptron", step: 3 }, [], true],
    [{ plane: [1, 1, 1, 0] }, [], true],
    [{ solvers: ["svm", "logistic"] }, ["logistic"], true],
    [{ standardize: true }, defaults.solvers, true],
    [{ overlap: 0.5 }, defaults.solvers, false],
  ])("%j refits %j", async (change, solvers, keepsView) => {
    expect(await refitsAfter(change)).toEqual({ solvers, keepsView });
  });

  test("a new seed for fixed data refits only the learners", async () => {
    expect(await refitsAfter({ seed: 1 }, readLink("data=iris"))).toEqual({
      solvers: ["perceptron"],
      keepsView: true,
    });
  });

  test("after any change, the result is what a fresh run gives", async () => {
    const client = connect();
    let experiment = readLink("solvers=pocket,lms,ho-kashyap,fisher,svm,logistic&data=gaussians");
    const changes = {
      ...{ rate: 0.02, iterations: 7, decay: 0.1, shuffle: true, seed: 3, start: "zero", C: 0.1 },
      ...{
        threshold: "mean",
        standardize: true,
        test: 0.3,
        elongation: 5,
        spread: 2,
        overlap: 0.6,
      },
      ...{ positives: 20, negatives: 30, dimensions: 2, lift: "radius", plane: [1, 2, 3, 4] },
      ...{ data: "rings", lang: "zh" },
    };
    for (const [key, value] of Object.entries(changes)) {
      experiment = revise(experiment, { [key]: value });
      expect((await client.solve(experiment)).result, key).toEqual(
        await run(writeLink(experiment)),
      );
    }
  });

  test("custom points cross once, and stay intact", async () => {
    const client = connect();
    const experiment = changed({ points: pointsOf([0, 0, 1, 1], [1, -1]) });
    await client.solve(experiment);
    await client.solve(revise(experiment, { rate: 1 }));
    await client.details(experiment);
    expect(workers[0].received.filter((message) => message.points)).toHaveLength(1);
    expect([...experiment.points.x]).toEqual([0, 0, 1, 1]);
  });
});

describe("a drag", () => {
  test("finishes a quick stale fit, skips those between, and ends on the newest", async () => {
    pace.quick = Number.POSITIVE_INFINITY;
    const client = connect();
    const progress = vi.fn();
    const asked = [0.1, 0.2, 0.3, 0.4].map((overlap) =>
      client.solve(changed({ overlap }), progress),
    );
    const answered = (await Promise.all(asked)).map((solution) => solution?.experiment.overlap);
    expect(answered).toEqual([0.1, undefined, undefined, 0.4]);
    expect(progress).not.toHaveBeenCalled();
  });

  test("cancels a slow fit, which reported progress and held up no other client", async () => {
    const [client, other] = [connect(), connect()];
    const progress = vi.fn();
    const slow = client.solve(endless, progress);
    await vi.waitUntil(() => progress.mock.calls.length >= 2, 60_000);
    expect(progress.mock.calls[1][0]).toBeGreaterThan(progress.mock.calls[0][0]);
    expect((await other.solve(defaults)).result.rows).toBe(94);
    expect((await client.solve(defaults)).result.rows).toBe(94);
    expect(await slow).toBeNull();
    expect(workers).toHaveLength(1);
  });
});

test("thirty clients share one worker and four cores, and the last one ends it", async () => {
  const start = vi.spyOn(Workspace, "start");
  const thirty = Array.from({ length: 30 }, connect);
  for (const selected of [null, "perceptron"]) {
    const solutions = await Promise.all(
      thirty.map((client, index) => client.solve(changed({ positives: index + 1, selected }))),
    );
    expect(solutions.map(({ view }) => view.labels.length)).toEqual(thirty.map((_, i) => 41 + i));
  }
  expect([workers.length, start.mock.calls.length]).toEqual([1, 4]);
  for (const client of thirty.slice(1)) client.dispose();
  expect(workers[0].isAlive).toBe(true);
  thirty[0].dispose();
  expect(workers[0].isAlive).toBe(false);
});

describe("faults", () => {
  const crash = (worker) => worker.onerror(new Event("error"));

  test("a worker that dies is replaced, and is given the points again", async () => {
    faults.push(crash);
    const experiment = changed({ points: pointsOf([0, 0, 1, 1], [1, -1]) });
    expect((await connect().solve(experiment)).result.rows).toBe(2);
    expect(workers.map((worker) => worker.isAlive)).toEqual([false, true]);
  });

  test("a second death is a Problem, and the next question is still answered", async () => {
    faults.push(crash, crash);
    const client = connect();
    await expect(client.solve(defaults)).rejects.toThrow("engine.stopped");
    expect((await client.solve(defaults)).result.rows).toBe(94);
  });

  test("running out of memory is tried once more, in a new worker", async () => {
    vi.spyOn(Workspace.prototype, "load").mockImplementation(function () {
      this.core.reserve(2 ** 28 - 2 ** 10, 1);
    });
    await expect(connect().solve(defaults)).rejects.toThrow("engine.outOfMemory");
    expect(workers).toHaveLength(2);
  });

  test("a worker that hangs in a stale call is replaced", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    faults.push((worker, { client }) => worker.reply({ client, type: "started" }));
    const client = connect();
    const hung = client.solve(defaults);
    await vi.waitUntil(() => workers[0].sent.length > 0);
    await new Promise(setImmediate);
    vi.advanceTimersByTime(60_000);
    expect(workers[0].isAlive).toBe(true);

    const next = client.solve(changed({ positives: 10 }));
    vi.advanceTimersByTime(2000);
    expect(await hung).toBeNull();
    expect((await next).result.rows).toBe(50);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("a worker that was killed without a word is replaced", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const client = connect();
    await client.solve(defaults);
    workers[0].isAlive = false;
    const next = client.solve(changed({ positives: 10 }));
    await new Promise(setImmediate);
    vi.advanceTimersByTime(5000);
    expect((await next).result.rows).toBe(50);
  });
});

test("an empty canvas and one class have a view but no fits", async () => {
  const client = connect();
  const empty = await client.solve(changed({ ...emptyCanvas(2), test: 0.5, plane: [1, 0, 0] }));
  expect(empty.result).toMatchObject({ rows: 0, fits: [], separable: null });
  expect(empty.view.axes).toMatchObject([0, 1].map((feature) => ({ feature, min: -2, max: 2 })));
  expect(empty.planes).toEqual({ yours: { w: [1, 0], b: 0 } });

  const oneClass = changed({
    points: pointsOf([0, 1, 2, 3], [1, 1]),
    selected: "perceptron",
    step: 1,
  });
  expect(await client.solve(oneClass)).toMatchObject({ result: { fits: [] }, focus: null });
  expect(await client.details(oneClass)).toBeNull();
  await expect(run(writeLink(oneClass))).rejects.toThrow("one class");
});
