import load from "virtual:core-glue";
import packed from "virtual:core-wasm";
import { gunzipSync, strToU8 } from "fflate";
import type { Options, Recipe, TrialPlan } from "./core-settings.ts";
import type { Pass, Plane, RepeatedSolver, Scored } from "./results.ts";
import type { Details, Focus, Frame } from "./solution.ts";

/** These arrays lie in the module's memory, and are valid only until the next call. */
export interface Borrowed {
  x: Float64Array;
  y: Float64Array;
}

export interface Counts {
  rows: number;
  positiveRows: number;
  testRows: number;
}

export interface CoreFit {
  plane: Plane;
  status: number;
  iterations: number;
  objective: number;
  updates: number | null;
  start: Plane | null;
  /** Set if the fit has multipliers. */
  gap: number | null;
}

/**
 * One instance of cpp/wasm. It holds one data set, and at most one fit and one replay of it.
 * Nothing needs freeing: each takes the place of the last, and the instance is garbage collected.
 */
export interface Core {
  instructionSets(): string;

  /** Fill what `reserve` returns, or call `generate`. Then `prepare` makes it the data set. */
  reserve(rows: number, features: number): Borrowed;
  /** Checks of what has been filled in. They leave borrowed arrays valid. */
  valuesWithin(first: number, count: number, limit: number): boolean;
  labelBalance(first: number, count: number): number | null;
  generate(recipe: Recipe): void;
  prepare(lift: number, testShare: number, seed: number): void;
  counts(): Counts;
  points(): Borrowed;
  /** Borrowed. */
  testRows(): Int32Array;
  bayes(recipe: Recipe): Plane | null;

  /** The axes of a view: see cpp/data/projection.hpp. */
  columnAxes(columns: number[]): Plane[];
  principalAxes(first: Plane | null): Plane[];
  positions(axes: Plane[]): Float64Array;
  planeInView(axes: Plane[], plane: Plane): Plane | null;
  scatter(axes: Plane[]): NonNullable<Focus["scatter"]>;

  /** Advancing returns the share that is done, or null at the end. */
  beginFit(solver: string, options: Options): void;
  advanceFit(cells: number): number | null;
  takeFit(): CoreFit;
  /** Borrowed: those of the last fit that had any, one for each row. */
  multipliers(): Float64Array;
  beginReplay(solver: string, options: Options): void;
  advanceReplay(cells: number): number | null;
  passes(): Pass[];
  seek(update: number): Omit<Frame, "metrics" | "drawn">;
  path(update: number, most: number): Plane[];

  metrics(plane: Plane): Pick<Scored, "train" | "test">;
  errors(plane: Plane): number;
  margin(plane: Plane): number | null;
  scores(plane: Plane): Float64Array;
  curves(plane: Plane): Pick<Details, "histogram" | "roc">;
  matrices(): NonNullable<Details["matrices"]>;
  separation(): { separable: boolean | null; margin?: number; bound?: number };
  trials(plan: TrialPlan, first: number, count: number): Float64Array;
  summaries(
    records: Float64Array,
    repeats: number,
    solvers: number,
  ): Omit<RepeatedSolver, "solver">[];
}

let compiled: Promise<WebAssembly.Module> | undefined;

export async function startCore(): Promise<Core> {
  compiled ??= WebAssembly.compile(gunzipSync(strToU8(atob(packed), true)));
  const module = await compiled;
  return new Promise((resolve, reject) => {
    const instantiate = (imports: WebAssembly.Imports) =>
      new Promise<{ instance: WebAssembly.Instance }>((receive) => {
        WebAssembly.instantiate(module, imports).then((instance) => receive({ instance }), reject);
      });
    load({ instantiate }).then(resolve, reject);
  });
}
