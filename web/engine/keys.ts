// Work is redone only when its key changes, so each key holds exactly what its work reads.

import type { DataSettings, Experiment } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import { type SolverName, solverTraits } from "../experiment/solvers.ts";
import { recipeOf } from "./core-settings.ts";

const serials = new WeakMap<Points, number>();
let lastSerial = 0;

function serialOf(points: Points): number {
  const serial = serials.get(points) ?? ++lastSerial;
  serials.set(points, serial);
  return serial;
}

export function dataKey(settings: DataSettings): string {
  const { data, points, irises, penguins, measurements, lift, test, seed } = settings;
  const source =
    recipeOf(settings) ?? (points ? serialOf(points) : [irises, penguins, measurements]);
  return JSON.stringify([data, source, lift, test, test > 0 && seed]);
}

export function fitKey(solver: SolverName, experiment: Experiment): string {
  const { learner, options } = solverTraits[solver];
  const read = options.map((option) => experiment[option as keyof Experiment]);
  const { standardize, seed } = experiment;
  return [dataKey(experiment), solver, standardize, learner && seed, ...read].join(" ");
}

/** Remembers one value, until it is asked for with another key. */
export class Latest<T> {
  #held: { key: string; value: T } | null = null;

  get(key: string, compute: () => T): T {
    if (this.#held?.key !== key) this.#held = { key, value: compute() };
    return this.#held.value;
  }
}
