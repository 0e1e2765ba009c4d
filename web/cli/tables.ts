import type { Distribution, Repeated, Result, Scored, ScoredFit } from "../engine/results.ts";
import type { PlaneName } from "../engine/solution.ts";
import { mostTerms, printedMetrics } from "../io/export/comparison.ts";
import { inEnglish as t } from "../messages/translate.ts";
import {
  dash,
  formatCount,
  formatEquation,
  formatNumber,
  formatPercent,
} from "../ui/kit/format.ts";
import { describeSeparability } from "../ui/table/describe.ts";
import { formatMetric } from "../ui/table/metrics.ts";
import { metricsOf } from "../ui/table/rows.ts";
import { alignColumns } from "./terminal.ts";

/** A result's lines, for people. */
export function resultTable(result: Result): string[] {
  const { rows, positiveRows, testRows, fits, yours, bayes } = result;
  const planes: (Scored & Partial<ScoredFit> & { name: PlaneName })[] = [
    ...fits.map((fit) => ({ ...fit, name: fit.solver })),
    ...(yours ? [{ ...yours, name: "yours" as const }] : []),
    ...(bayes ? [{ ...bayes, name: "bayes" as const }] : []),
  ];
  const metrics = alignColumns([
    [
      t("table.method"),
      ...printedMetrics.map((name) => t(`metric.${name}`)),
      ...(testRows > 0 ? ["Test accuracy"] : []),
      t("metric.iterations"),
      t("table.status"),
    ],
    ...planes.map((plane) => [
      t(`name.${plane.name}`),
      ...printedMetrics.map((metric) => formatMetric(metricsOf(plane, "train"), metric)),
      ...(testRows > 0 ? [formatMetric(metricsOf(plane, "test"), "accuracy")] : []),
      plane.iterations === undefined ? dash : formatCount(plane.iterations),
      plane.status ? t(`status.${plane.status}`) : dash,
    ]),
  ]);
  const equations = alignColumns([
    [t("table.method"), t("table.equation")],
    ...planes.map((plane) => [t(`name.${plane.name}`), formatEquation(plane, mostTerms)]),
  ]);
  const notes = fits
    .filter(({ status }) => status !== "converged")
    .map(({ solver, message }) => `${t(`name.${solver}`)}: ${message}`);

  const heldOut = testRows > 0 ? `, ${formatCount(testRows)} held out` : "";
  const counts = `${formatCount(rows)} points: ${formatCount(positiveRows)} positive, ${formatCount(rows - positiveRows)} negative${heldOut}.`;
  return [
    counts,
    describeSeparability(result, t),
    ...(planes.length > 0 ? ["", ...metrics, "", ...equations] : []),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}

const meanAndDeviation = (accuracy: Distribution | null) =>
  accuracy ? `${formatPercent(accuracy.mean)} ± ${formatPercent(accuracy.deviation)}` : dash;

export function repeatedTable({ repeats, solvers }: Repeated): string[] {
  return [
    `Trials: ${formatCount(repeats)}. A trial fails if it has a training error.`,
    "",
    ...alignColumns([
      ["Method", "Failure rate", "95% interval", "Training accuracy", "Fresh accuracy", "Wobble"],
      ...solvers.map((trials) => [
        t(`name.${trials.solver}`),
        formatPercent(trials.failureRate),
        trials.failureInterval.map((bound) => formatPercent(bound)).join(" to "),
        meanAndDeviation(trials.trainAccuracy),
        meanAndDeviation(trials.freshAccuracy),
        trials.wobble === null ? dash : `${formatNumber(trials.wobble)}°`,
      ]),
    ]),
  ];
}
