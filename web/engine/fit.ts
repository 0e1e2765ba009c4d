import { isLearner } from "../experiment/solvers.ts";
import { checkSolver } from "../experiment/validate.ts";
import { inEnglish } from "../messages/translate.ts";
import { optionsOf } from "./core-settings.ts";
import { copyInput, type Input, measureInput, snapshotOf } from "./fit-input.ts";
import { fitMessage, languageOf } from "./fit-message.ts";
import { type FitSettings, readFitOptions } from "./fit-options.ts";
import { isWorkspaceReady, withWorkspace } from "./local.ts";
import { presentFit } from "./present-fit.ts";
import { type RawFit, takeFit } from "./raw-fit.ts";
import type { Fit } from "./results.ts";
import { finish, inSlices } from "./steps.ts";
import type { Workspace } from "./workspace.ts";

function fitIn(workspace: Workspace, input: Input, settings: FitSettings): Fit {
  const { core } = workspace;
  const { solver } = settings;
  const options = optionsOf([solver], settings);
  copyInput(core, input, workspace.reserve(input.rows, input.features));
  core.prepare(0, 0, 0);
  core.beginFit(solver, options);
  finish(inSlices(core.advanceFit));
  const taken = takeFit(core, solver);
  const fit: RawFit = Object.assign(taken, { errors: core.errors(taken) });
  if (settings.trace && isLearner(solver)) {
    core.beginReplay(solver, options);
    finish(inSlices(core.advanceReplay));
    fit.trace = core.passes();
  }
  if ("dualityGap" in fit) fit.multipliers = core.multipliers();
  return presentFit(fit, inEnglish);
}

/** One solver on a caller's arrays, which are read before this returns. Rejects with a Problem. */
export async function fitArrays(x: unknown, y: unknown, options: unknown): Promise<Fit> {
  const settings = readFitOptions(options);
  const given = measureInput(x, y);
  checkSolver(settings.solver, settings, given.rows, given.features);
  const input = isWorkspaceReady() ? given : snapshotOf(given);
  const fit = await withWorkspace((workspace) => fitIn(workspace, input, settings));
  if (settings.lang === "zh") fit.message = fitMessage(fit, await languageOf(settings.lang));
  return fit;
}
