import type { Metrics, Scored, ScoredFit } from "../../engine/results.ts";
import type { PlaneName, Solution } from "../../engine/solution.ts";
import type { Part } from "../../experiment/experiment.ts";
import { hasDirection } from "../kit/format.ts";

/** One plane of the comparison. */
export interface Row extends Scored {
  name: PlaneName;
  /** Absent for planes that no solver made. */
  fit?: ScoredFit;
  milliseconds?: number;
  /** Set while the timeline shows this learner part-way; the plane and metrics are that step's. */
  update?: number;
}

export function rowsOf({ result, milliseconds, focus }: Solution): Row[] {
  const rows: Row[] = result.fits.map((fit) => {
    const { solver: name, w, b, train, test } = fit;
    const row = { name, w, b, train, test, fit, milliseconds: milliseconds[name] };
    const frame = focus?.subject === name ? focus.frame : null;
    return frame
      ? { ...row, ...frame.after, train: frame.metrics, test: null, update: frame.update }
      : row;
  });
  if (result.yours) rows.push({ name: "yours", ...result.yours });
  if (result.bayes) rows.push({ name: "bayes", ...result.bayes });
  return rows;
}

/** With w = 0 there is no plane to score. A learner may pass through it, with every point at fault. */
export const isScored = (row: Row) => hasDirection(row) || row.update !== undefined;

export const metricsOf = (row: Row, part: Part): Metrics | null =>
  isScored(row) ? row[part] : null;
