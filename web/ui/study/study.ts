import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Monitor } from "../../engine/solution.ts";
import type { Experiment } from "../../experiment/experiment.ts";
import { computedKeys, defaults } from "../../experiment/parameters.ts";
import { describeError, type Message } from "../../messages/problem.ts";

/** A long computation on one experiment, with progress. Starting again cancels the one before. */
export class Study<T> {
  readonly outcome = signal<{ experiment: Experiment; value: T } | null>(null);
  /** From 0 to 1 while it runs. */
  readonly progress = signal<number | null>(null);
  readonly failure = signal<Message | null>(null);
  #running: AbortController | undefined;

  async start(experiment: Experiment, work: (monitor: Monitor) => Promise<T>): Promise<void> {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const onProgress = (fraction: number | null) => {
      if (!signal.aborted) this.progress.value = fraction;
    };
    this.failure.value = null;
    onProgress(0);
    try {
      const value = await work({ signal, onProgress });
      if (signal.aborted) return;
      batch(() => {
        this.outcome.value = { experiment, value };
        onProgress(null);
      });
    } catch (error) {
      if (!signal.aborted) this.failure.value = describeError(error);
      onProgress(null);
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.progress.value = null;
  }
}

export function useStudy<T>(): Study<T> {
  const study = useMemo(() => new Study<T>(), []);
  useEffect(() => () => study.cancel(), [study]);
  return study;
}

const { selected, step, plane, projection, axes, space } = defaults;
const noFocus = { selected, step, plane, projection, axes, space };

/** The experiment without what only changes the picture. */
export const unfocused = (experiment: Experiment): Experiment => ({ ...experiment, ...noFocus });

export const fitsAlike = (a: Experiment, b: Experiment) =>
  a.points === b.points &&
  computedKeys.every((key) => key in noFocus || String(a[key]) === String(b[key]));
