import { afterEach, expect, test, vi } from "vitest";
import { repeatInWorkers, sweep } from "../../../web/engine/studies.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { repeat, run } from "../../../web/index.ts";
import { workers } from "./fake-worker.ts";

vi.mock("../../../web/engine/worker.ts?worker&inline", () => import("./fake-worker.ts"));
vi.stubGlobal("navigator", { hardwareConcurrency: 3 });

afterEach(() => {
  expect(workers.splice(0).map((worker) => worker.isAlive)).toEqual([false, false, false]);
});

test("a sweep gives each value's fits, and none where the value is invalid", async () => {
  const link = "solvers=ho-kashyap,svm&test=0.2";
  const onProgress = vi.fn();
  const samples = await sweep(readLink(link), "rate", [0.1, 0.5, 2, 0.9], { onProgress });
  expect(samples.map(({ value, fits }) => [value, fits.length])).toEqual([
    [0.1, 2],
    [0.5, 2],
    [2, 0],
    [0.9, 2],
  ]);
  const { fits } = await run(`${link}&rate=0.5`);
  expect(
    fits.map((fit) => ({ updates: null, halfWidth: fit.margin ?? null, ...fit })),
  ).toMatchObject(samples[1].fits);
  expect(onProgress).toHaveBeenLastCalledWith(1);
});

test.each(["overlap=0.3", "data=iris&test=0.3"])(
  "workers repeat %s as one thread does",
  async (link) => {
    expect(await repeatInWorkers(readLink(link), 100)).toEqual(await repeat(link, 100));
  },
);

test("aborting rejects with the signal's reason", async () => {
  const controller = new AbortController();
  const monitor = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await expect(repeatInWorkers(defaults, 100_000, monitor)).rejects.toBe("enough");
  await expect(sweep(defaults, "C", [1, 2], monitor)).rejects.toBe("enough");
});
