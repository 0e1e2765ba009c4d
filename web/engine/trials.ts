import { type Experiment, featureCount } from "../experiment/experiment.ts";
import { trialPlanOf } from "./core-settings.ts";
import type { Repeated } from "./results.ts";
import type { Steps } from "./steps.ts";
import { requireBothClasses, type Workspace } from "./workspace.ts";

/** A few milliseconds of trials. */
const cellsPerBatch = 10_000;

/** The records of `count` trials, from number `first` on: see cpp/analysis/trials.hpp. */
export function* runTrials(
  workspace: Workspace,
  experiment: Experiment,
  first: number,
  count: number,
): Steps<Float64Array[]> {
  const plan = trialPlanOf(experiment);
  const { positives, negatives } = experiment;
  const rows = plan.recipe ? positives + negatives : requireBothClasses(workspace, experiment).rows;
  const batch = Math.ceil(cellsPerBatch / (rows * featureCount(experiment)));
  const records: Float64Array[] = [];
  for (let done = 0; done < count; done += batch) {
    yield done / count;
    records.push(workspace.core.trials(plan, first + done, Math.min(batch, count - done)));
  }
  return records;
}

/** `records` are those of all the trials, in order. */
export function summariseTrials(
  { core }: Workspace,
  { solvers }: Experiment,
  repeats: number,
  records: Float64Array[],
): Repeated {
  const all = new Float64Array(records.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const record of records) {
    all.set(record, offset);
    offset += record.length;
  }
  const summaries = core.summaries(all, repeats, solvers.length);
  const named = solvers.flatMap((solver, index) =>
    summaries[index] ? [{ solver, ...summaries[index] }] : [],
  );
  return { repeats, solvers: named };
}
