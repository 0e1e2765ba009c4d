import type { Experiment } from "../experiment/experiment.ts";
import { checkRepeats } from "./check-repeats.ts";
import { languageOf } from "./fit-message.ts";
import { Fitter } from "./fitter.ts";
import { withWorkspace } from "./local.ts";
import { presentFit } from "./present-fit.ts";
import type { Repeated, Result } from "./results.ts";
import { finish } from "./steps.ts";
import { runTrials, summariseTrials } from "./trials.ts";
import { requireBothClasses } from "./workspace.ts";

// Both take a valid experiment, and reject with a Problem.

export async function runExperiment(experiment: Experiment): Promise<Result> {
  const t = await languageOf(experiment.lang);
  const result = await withWorkspace((workspace) => {
    requireBothClasses(workspace, experiment);
    return finish(new Fitter().result(workspace, experiment));
  });
  return { ...result, fits: result.fits.map((fit) => presentFit(fit, t)) };
}

export async function repeatExperiment(experiment: Experiment, repeats: number): Promise<Repeated> {
  checkRepeats(experiment, repeats);
  return withWorkspace((workspace) => {
    const records = finish(runTrials(workspace, experiment, 0, repeats));
    return summariseTrials(workspace, experiment, repeats, records);
  });
}
