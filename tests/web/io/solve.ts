import { withWorkspace } from "../../../web/engine/local.ts";
import { runExperiment } from "../../../web/engine/run.ts";
import { Session } from "../../../web/engine/session.ts";
import { finish } from "../../../web/engine/steps.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { revise } from "../../../web/experiment/revise.ts";

/** What the export dialog has at hand: a solution, and the scored points. */
export async function solve(link, change = {}) {
  const experiment = revise(readLink(link), change);
  const result = await runExperiment(experiment);
  const scored = await withWorkspace((workspace) =>
    finish(new Session().scoredPoints(workspace, experiment)),
  );
  return { experiment, result, scored, view: scored.points, milliseconds: {}, focus: null };
}

/** Points whose every name would be code somewhere, if it were not escaped. */
export const awkward = {
  title: '"""\n$x_1$ <b>&</b> \\input{a} 100%',
  points: {
    x: Float64Array.of(0.1 + 0.2, 1, 2, 3, -1, 0.5, -2, -4),
    y: Int8Array.of(1, 1, -1, -1),
    features: ['=SUM(1,"2")', "a|b\n#c\u202e"],
    label: "@label",
    positive: "+cmd",
    negative: "-1",
  },
};
