// Sweeps and repeated trials, on workers of their own so that the picture stays live.

import type { Experiment } from "../experiment/experiment.ts";
import type { SettingKey } from "../experiment/parameters.ts";
import { revise } from "../experiment/revise.ts";
import { Problem } from "../messages/problem.ts";
import { checkRepeats } from "./check-repeats.ts";
import { Connection } from "./connection.ts";
import type { Answers, Question } from "./protocol.ts";
import type { Repeated } from "./results.ts";
import type { Monitor, SweepSample } from "./solution.ts";

type Ask = <Q extends Question>(
  question: Q,
  experiment: Experiment,
  onProgress?: (fraction: number) => void,
) => Promise<Answers[Q["kind"]]>;

const mostWorkers = 6;
/** Each worker holds a copy of the data. */
const mostCellsInAll = 20_000_000;

function workerCount(experiment: Experiment, tasks: number): number {
  const { points, positives, negatives, dimensions } = experiment;
  const cells = points?.x.length ?? (positives + negatives) * dimensions;
  const cores = navigator.hardwareConcurrency || 2;
  return Math.max(1, Math.min(tasks, cores, mostWorkers, Math.floor(mostCellsInAll / cells)));
}

/** Each `Ask` has a worker to itself, which ends when `study` does or when it is aborted. */
async function withWorkers<T>(
  count: number,
  signal: AbortSignal | undefined,
  study: (workers: [Ask, ...Ask[]]) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const connections: Connection[] = [];
  let isOver = false;
  const end = () => {
    isOver = true;
    for (const connection of connections) connection.close(0);
  };
  const worker = (): Ask => {
    const connection = new Connection();
    connections.push(connection);
    return async (question, experiment, onProgress) => {
      const answer = isOver ? null : await connection.ask(0, question, experiment, onProgress);
      signal?.throwIfAborted();
      if (!answer) throw new Problem("engine.stopped");
      return answer;
    };
  };

  signal?.addEventListener("abort", end);
  try {
    return await study([worker(), ...Array.from({ length: count - 1 }, worker)]);
  } finally {
    signal?.removeEventListener("abort", end);
    end();
  }
}

function withValue(experiment: Experiment, key: SettingKey, value: number): Experiment | null {
  try {
    return revise(experiment, { [key]: value });
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** The experiment's fits at each of `values` for `key`, in the order given. */
export function sweep(
  experiment: Experiment,
  key: SettingKey,
  values: number[],
  { signal, onProgress }: Monitor = {},
): Promise<SweepSample[]> {
  const samples: SweepSample[] = values.map((value) => ({ value, fits: [] }));
  const waiting = [...samples];
  let done = 0;
  const work = async (ask: Ask) => {
    for (let sample = waiting.shift(); sample; sample = waiting.shift()) {
      const varied = withValue(experiment, key, sample.value);
      if (varied) sample.fits = await ask({ kind: "sample" }, varied);
      done++;
      onProgress?.(done / samples.length);
    }
  };
  return withWorkers(workerCount(experiment, values.length), signal, async (workers) => {
    await Promise.all(workers.map(work));
    return samples;
  });
}

/** The same figures as `repeatExperiment`, however many workers share the trials. */
export async function repeatInWorkers(
  experiment: Experiment,
  repeats: number,
  { signal, onProgress }: Monitor = {},
): Promise<Repeated> {
  checkRepeats(experiment, repeats);
  return withWorkers(workerCount(experiment, repeats), signal, async (workers) => {
    const firstOf = (index: number) => Math.floor((index * repeats) / workers.length);
    const done = workers.map(() => 0);
    const shares = workers.map(async (ask, index) => {
      const count = firstOf(index + 1) - firstOf(index);
      const report = (fraction: number) => {
        done[index] = fraction * count;
        onProgress?.(done.reduce((sum, trials) => sum + trials) / repeats);
      };
      const question = { kind: "trials", first: firstOf(index), count } as const;
      const records = await ask(question, experiment, report);
      report(1);
      return records;
    });
    const records = (await Promise.all(shares)).flat();
    return workers[0]({ kind: "summary", repeats, records }, experiment);
  });
}
