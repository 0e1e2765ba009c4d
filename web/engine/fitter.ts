import type { Experiment } from "../experiment/experiment.ts";
import type { SolverName } from "../experiment/solvers.ts";
import type { Core } from "./core.ts";
import { planeOf, recipeOf } from "./core-settings.ts";
import { fitKey, Latest } from "./keys.ts";
import type { RawResult, RawScoredFit } from "./raw-fit.ts";
import type { Plane, Result, Scored } from "./results.ts";
import { type Steps, within } from "./steps.ts";
import type { TimedFit, Workspace } from "./workspace.ts";

type Separability = Pick<Result, "separable" | "widestMargin" | "novikoffBound">;

const undecided: Separability = { separable: null, widestMargin: null, novikoffBound: null };
const finite = (value = Number.NaN) => (Number.isFinite(value) ? value : null);

function separabilityOf(core: Core): Separability {
  const { separable, margin, bound } = core.separation();
  return { separable, widestMargin: finite(margin), novikoffBound: finite(bound) };
}

const scored = (core: Core, plane: Plane): Scored => ({ ...plane, ...core.metrics(plane) });

function bayesOf(core: Core, experiment: Experiment): Scored | null {
  const recipe = recipeOf(experiment);
  const plane = recipe && core.bayes(recipe);
  if (plane && experiment.lift !== "none") plane.w.push(0);
  return plane && scored(core, plane);
}

/** The one path from an experiment to its Result. It redoes only what has changed since the last. */
export class Fitter {
  readonly #fits = new Map<SolverName, TimedFit & { key: string }>();
  readonly #separability = new Latest<Separability>();
  readonly #bayes = new Latest<Scored | null>();
  readonly #yours = new Latest<Scored | null>();

  /** The data must have both classes. */
  *fit(workspace: Workspace, solver: SolverName, experiment: Experiment): Steps<RawScoredFit> {
    const key = fitKey(solver, experiment);
    const known = this.#fits.get(solver);
    if (known?.key === key) return known.fit;
    yield 0;
    const made = yield* workspace.fit(solver, experiment);
    this.#fits.set(solver, { ...made, key });
    return made.fit;
  }

  *fits(workspace: Workspace, experiment: Experiment): Steps<RawScoredFit[]> {
    const solvers = workspace.load(experiment).hasBothClasses ? experiment.solvers : [];
    const fits: RawScoredFit[] = [];
    for (const [index, solver] of solvers.entries()) {
      const steps = this.fit(workspace, solver, experiment);
      fits.push(yield* within(index / solvers.length, (index + 1) / solvers.length, steps));
    }
    return fits;
  }

  *result(workspace: Workspace, experiment: Experiment): Steps<RawResult> {
    const { core } = workspace;
    const { key, hasBothClasses, rows, positiveRows, testRows, features } =
      workspace.load(experiment);
    const fits = yield* within(0, 0.9, this.fits(workspace, experiment));
    yield 0.9;
    const { plane } = experiment;
    return {
      rows,
      positiveRows,
      testRows,
      features: [...features],
      fits,
      ...this.#separability.get(key, () => (hasBothClasses ? separabilityOf(core) : undecided)),
      bayes: this.#bayes.get(key, () => bayesOf(core, experiment)),
      yours: this.#yours.get(`${key} ${plane}`, () => plane && scored(core, planeOf(plane))),
    };
  }

  /** How long the solver's latest fit took. */
  milliseconds(solver: SolverName): number {
    return this.#fits.get(solver)?.milliseconds ?? 0;
  }
}
