import { type DataSettings, type Experiment, lifts } from "../experiment/experiment.ts";
import { limits } from "../experiment/limits.ts";
import { lacksClass, type Points } from "../experiment/points.ts";
import type { SolverName } from "../experiment/solvers.ts";
import { Problem } from "../messages/problem.ts";
import { type Borrowed, type Core, type Counts, startCore } from "./core.ts";
import { optionsOf, recipeOf } from "./core-settings.ts";
import { dataKey, fitKey } from "./keys.ts";
import { type RawScoredFit, takeFit } from "./raw-fit.ts";
import { fixedPoints, type Names, namesOf } from "./sources.ts";
import { inSlices, type Steps } from "./steps.ts";

export interface Loaded extends Counts, Names {
  key: string;
  hasBothClasses: boolean;
}

export interface TimedFit {
  fit: RawScoredFit;
  milliseconds: number;
}

/** A core, and a record of what is in it, so that nothing is loaded or begun twice. */
export class Workspace {
  #data: Loaded | null = null;
  #job: { key: string; milliseconds: number } | null = null;
  #replayKey: string | null = null;

  private constructor(readonly core: Core) {}

  static async start(): Promise<Workspace> {
    return new Workspace(await startCore());
  }

  /** Room for points that belong to no experiment. */
  reserve(rows: number, features: number): Borrowed {
    this.#forget();
    return this.core.reserve(rows, features);
  }

  load(settings: DataSettings): Loaded {
    const key = dataKey(settings);
    if (this.#data?.key === key) return this.#data;
    this.#forget();
    const recipe = recipeOf(settings);
    const points = fixedPoints(settings);
    if (recipe) this.core.generate(recipe);
    else if (points) this.#copyIn(points);
    this.core.prepare(lifts.indexOf(settings.lift), settings.test, settings.seed);
    if (points && settings.lift !== "none") this.#checkLift();

    const counts = this.core.counts();
    const hasBothClasses = !lacksClass(counts);
    this.#data = { key, hasBothClasses, ...counts, ...namesOf(settings, points) };
    return this.#data;
  }

  /** A fit that was dropped part of the way goes on from there, if it is the next one asked for. */
  *fit(solver: SolverName, experiment: Experiment): Steps<TimedFit> {
    const key = fitKey(solver, experiment);
    this.load(experiment);
    const resumed = this.#job?.key === key ? this.#job : null;
    const job = resumed ?? { key, milliseconds: 0 };
    this.#job = job;
    const timed = <T>(action: () => T): T => {
      const began = performance.now();
      const value = action();
      job.milliseconds += performance.now() - began;
      return value;
    };

    if (!resumed) timed(() => this.core.beginFit(solver, optionsOf([solver], experiment)));
    yield* inSlices((cells) => timed(() => this.core.advanceFit(cells)));
    this.#job = null;
    const fit = timed(() => takeFit(this.core, solver));
    if ("dualityGap" in fit) fit.multipliers = this.core.multipliers().slice();
    const { train, test } = this.core.metrics(fit);
    return { fit: { ...fit, errors: train.errors, train, test }, milliseconds: job.milliseconds };
  }

  /** Records a learner's run, after which the core can seek in it. */
  *replay(solver: SolverName, experiment: Experiment): Steps<void> {
    const key = fitKey(solver, experiment);
    this.load(experiment);
    if (this.#replayKey !== key) this.core.beginReplay(solver, optionsOf([solver], experiment));
    this.#replayKey = key;
    yield* inSlices((cells) => this.core.advanceReplay(cells));
  }

  /** A copy of the points as the solvers see them. */
  points(settings: DataSettings): Points {
    const { features, label, positive, negative } = this.load(settings);
    const { x, y } = this.core.points();
    return { x: x.slice(), y: new Int8Array(y), features, label, positive, negative };
  }

  heldOut(settings: DataSettings): Uint8Array | null {
    const { rows, testRows } = this.load(settings);
    if (testRows === 0) return null;
    const marks = new Uint8Array(rows);
    for (const row of this.core.testRows()) marks[row] = 1;
    return marks;
  }

  #forget(): void {
    this.#data = this.#job = this.#replayKey = null;
  }

  #copyIn(points: Points): void {
    const { x, y } = this.core.reserve(points.y.length, points.features.length);
    x.set(points.x);
    y.set(points.y);
  }

  #checkLift(): void {
    if (this.core.points().x.some((value) => Math.abs(value) > limits.magnitude)) {
      throw new Problem("engine.liftTooLarge", { limit: String(limits.magnitude) });
    }
  }
}

export function requireBothClasses(workspace: Workspace, settings: DataSettings): Loaded {
  const data = workspace.load(settings);
  if (data.rows === 0) throw new Problem("engine.noPoints");
  if (!data.hasBothClasses) {
    throw new Problem("engine.oneClass", { label: data.positiveRows > 0 ? "+1" : "-1" });
  }
  return data;
}
