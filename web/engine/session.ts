import type { Experiment, Subject } from "../experiment/experiment.ts";
import { isLearner } from "../experiment/solvers.ts";
import { planeOf } from "./core-settings.ts";
import { Fitter } from "./fitter.ts";
import { Latest } from "./keys.ts";
import type { SolutionUpdate } from "./protocol.ts";
import type { RawResult, RawScoredFit } from "./raw-fit.ts";
import type { Plane, Scored } from "./results.ts";
import type { Details, Focus, PlaneName, ScoredPoints, SweepSample } from "./solution.ts";
import { type Steps, within } from "./steps.ts";
import { aimOf, Viewpoint } from "./viewpoint.ts";
import type { Workspace } from "./workspace.ts";

const mostPathPlanes = 2000;
const largestMatrices = { rows: 12, features: 4 };

function subjectsOf({ fits, yours }: RawResult): [Subject, Scored][] {
  const planes = fits.map((fit): [Subject, Scored] => [fit.solver, fit]);
  return yours ? [...planes, ["yours", yours]] : planes;
}

function planesOf(result: RawResult): [PlaneName, Plane][] {
  return result.bayes ? [...subjectsOf(result), ["bayes", result.bayes]] : subjectsOf(result);
}

/** What the worker works out and remembers for one client. */
export class Session {
  readonly #fitter = new Fitter();
  readonly #viewpoint = new Latest<Viewpoint>();
  #sent: { viewpoint: Viewpoint; fits: RawScoredFit[] } | null = null;

  *solve(workspace: Workspace, experiment: Experiment): Steps<SolutionUpdate> {
    const { core } = workspace;
    const { selected, step, space } = experiment;
    const replays = isLearner(selected) && (step !== null || space === "weights");
    const fitted = replays ? 0.6 : 1;
    const result = yield* within(0, fitted, this.#fitter.result(workspace, experiment));
    const subjects = subjectsOf(result);
    const chosen = subjects.find(([name]) => name === selected);
    if (replays && chosen) yield* within(fitted, 1, workspace.replay(selected, experiment));

    // Nothing pauses from here on, so what is noted as sent does get sent.
    const data = workspace.load(experiment);
    const ranked = subjects.toSorted(([, a], [, b]) => a.train.errors - b.train.errors);
    const aim = aimOf(experiment, data, chosen ? [chosen, ...ranked] : ranked);
    const key = data.key + JSON.stringify(aim);
    const viewpoint = this.#viewpoint.get(key, () => new Viewpoint(core, data, aim));
    const draw = (plane?: Plane) => viewpoint.draw(core, plane ?? null);
    const { fits } = result;
    const learners = fits.filter((fit) => fit.start);
    const sent = this.#sent;
    const update = {
      result: { ...result, fits: fits.map((fit) => (sent?.fits.includes(fit) ? fit.solver : fit)) },
      milliseconds: Object.fromEntries(
        fits.map(({ solver }) => [solver, this.#fitter.milliseconds(solver)]),
      ),
      view: sent?.viewpoint === viewpoint ? null : viewpoint.view(workspace, experiment),
      planes: Object.fromEntries(planesOf(result).map(([name, plane]) => [name, draw(plane)])),
      starts: Object.fromEntries(learners.map((fit) => [fit.solver, draw(fit.start)])),
      focus: chosen ? focusOn(...chosen, workspace, experiment, viewpoint) : null,
    };
    this.#sent = { viewpoint, fits };
    return update;
  }

  *details(workspace: Workspace, experiment: Experiment): Steps<Details | null> {
    const { core } = workspace;
    const { hasBothClasses, rows, testRows, features } = workspace.load(experiment);
    const { selected, solvers, step } = experiment;
    const subject = selected ?? solvers[0] ?? "yours";
    if (!hasBothClasses) return null;

    let plane: Plane | null = experiment.plane && planeOf(experiment.plane);
    if (subject !== "yours") plane = yield* this.#fitter.fit(workspace, subject, experiment);
    if (!plane) return null;
    if (isLearner(subject)) {
      yield* workspace.replay(subject, experiment);
      if (selected && step !== null) plane = core.seek(step).after;
    }
    const isSmall =
      rows - testRows <= largestMatrices.rows && features.length <= largestMatrices.features;
    return {
      subject,
      passes: isLearner(subject) ? core.passes() : null,
      ...core.metrics(plane),
      ...core.curves(plane),
      matrices: subject === "least-squares" && isSmall ? core.matrices() : null,
    };
  }

  *scoredPoints(workspace: Workspace, experiment: Experiment): Steps<ScoredPoints> {
    const planes = planesOf(yield* this.#fitter.result(workspace, experiment));
    const scores = planes.map(([name, plane]) => [name, workspace.core.scores(plane)]);
    return {
      points: workspace.points(experiment),
      heldOut: workspace.heldOut(experiment),
      scores: Object.fromEntries(scores),
    };
  }

  *sample(workspace: Workspace, experiment: Experiment): Steps<SweepSample["fits"]> {
    const fits = yield* this.#fitter.fits(workspace, experiment);
    return fits.map(({ solver, iterations, updates = null, objective, margin, train, test }) => ({
      solver,
      iterations,
      updates,
      objective,
      halfWidth: margin ?? null,
      train,
      test,
    }));
  }
}

/** A learner's replay must be in the workspace if the experiment shows a step or weight space. */
function focusOn(
  subject: Subject,
  finished: Plane,
  { core }: Workspace,
  { step, space }: Experiment,
  viewpoint: Viewpoint,
): Focus {
  const learner = isLearner(subject);
  const update = learner && step !== null ? core.seek(step) : null;
  const frame = update && {
    ...update,
    metrics: core.metrics(update.after).train,
    drawn: {
      before: viewpoint.draw(core, update.before),
      after: viewpoint.draw(core, update.after),
      kept: viewpoint.draw(core, update.kept),
    },
  };
  const showsPath = learner && space === "weights";
  return {
    subject,
    scores: core.scores(frame?.after ?? finished),
    frame,
    path: showsPath ? core.path(step ?? Number.MAX_SAFE_INTEGER, mostPathPlanes) : null,
    scatter: subject === "fisher" ? viewpoint.scatter(core) : null,
  };
}
