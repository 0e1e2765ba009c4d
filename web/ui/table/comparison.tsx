import { fitMessage } from "../../engine/fit-message.ts";
import type { Part } from "../../experiment/experiment.ts";
import { isLearner } from "../../experiment/solvers.ts";
import {
  equationPieces,
  formatMilliseconds,
  formatNumber,
  withPowersOfTen,
} from "../kit/format.ts";
import { Swatch } from "../kit/swatch.tsx";
import { useLab, useTranslate } from "../lab/context.ts";
import { AllMetrics } from "./all-metrics.tsx";
import css from "./comparison.css?inline";
import { describeSeparability } from "./describe.ts";
import { formatMetric } from "./metrics.ts";
import { isScored, metricsOf, type Row, rowsOf } from "./rows.ts";

const columns = ["errors", "accuracy", "precision", "recall"] as const;

function Headings({ parts }: { parts: Part[] }) {
  const t = useTranslate();
  return (
    <tr>
      <th scope="col">{t("table.method")}</th>
      {parts.flatMap((part) =>
        columns.map((metric) => (
          <th
            key={part + metric}
            scope="col"
            class={part === "test" ? "visually-hidden" : `metric ${metric}`}
          >
            {t(`metric.${metric}`)}
            {parts.length > 1 && <span class="visually-hidden"> ({t(`table.${part}`)})</span>}
          </th>
        )),
      )}
      <th scope="col" class="visually-hidden">
        {t("table.equation")}
      </th>
      <th scope="col" class="visually-hidden">
        {t("table.status")}
      </th>
    </tr>
  );
}

/** One line of metrics. A screen reader has its label from the column's heading. */
function Scores({ row, part, labelled }: { row: Row; part: Part; labelled: boolean }) {
  const t = useTranslate();
  return (
    <>
      {labelled && (
        <td class="part" aria-hidden="true">
          {t(`table.${part}`)}
        </td>
      )}
      {columns.map((metric) => (
        <td key={metric} class={`metric ${metric} ${part}`}>
          {formatMetric(metricsOf(row, part), metric)}
        </td>
      ))}
    </>
  );
}

function Outcome({ row: { fit, update, milliseconds } }: { row: Row }) {
  const t = useTranslate();
  if (!fit) return <td class="outcome" />;
  if (update !== undefined) {
    return <td class="outcome">{t("table.atUpdate", { update, updates: fit.updates ?? 0 })}</td>;
  }
  const count = fit.iterations;
  const effort = isLearner(fit.solver)
    ? t("table.passes", { count })
    : t(count > 1 ? "table.steps" : "table.direct", { count });
  return (
    <td class="outcome" title={fitMessage(fit, t)}>
      <span class={`status ${fit.status}`}>{t(`status.${fit.status}`)}</span>
      <span>{effort}</span>
      <span class="time">{formatMilliseconds(milliseconds)}</span>
    </td>
  );
}

function RowView({ row, parts }: { row: Row; parts: Part[] }) {
  const lab = useLab();
  const { name } = row;
  const selected = lab.experiment.value.selected === name;
  const label = (
    <>
      <Swatch name={name} />
      {lab.t.value(`name.${name}`)}
    </>
  );
  return (
    <tr
      class={selected ? "selected" : undefined}
      data-scored={isScored(row)}
      style={{ "--own": `var(--${name})` }}
    >
      <th scope="row">
        {name === "bayes" ? (
          <span>{label}</span>
        ) : (
          <button
            type="button"
            aria-pressed={selected}
            onClick={() => lab.change({ selected: selected ? null : name })}
          >
            {label}
          </button>
        )}
      </th>
      {parts.map((part) => (
        <Scores key={part} row={row} part={part} labelled={parts.length > 1} />
      ))}
      <td class="equation">
        {equationPieces(row).map((piece) => (
          <>
            <span>{withPowersOfTen(piece)}</span>{" "}
          </>
        ))}
      </td>
      <Outcome row={row} />
    </tr>
  );
}

/** One row a plane. Clicking a row selects it. */
export function Comparison() {
  const lab = useLab();
  const t = lab.t.value;
  const solution = lab.solution.value;
  if (!solution) return null;
  const { result } = solution;
  const rows = rowsOf(solution);
  const hasTest = result.testRows > 0;
  const parts: Part[] = hasTest ? ["train", "test"] : ["train"];
  // An embed drops columns to fit, unless a lesson may be speaking of them.
  const brief = lab.compact.value && !lab.experiment.value.lesson;
  return (
    <div class="comparison" data-brief={brief} data-split={hasTest}>
      <style>{css}</style>
      <p class="verdict">
        <strong>{t("table.points", { count: result.rows })}</strong>
        <span class={result.separable ? "separable" : undefined}>
          {describeSeparability(result, t)}
          {result.separable &&
            !lab.compact.value &&
            t("table.widestMargin", { margin: formatNumber(result.widestMargin) })}
        </span>
      </p>
      {rows.length > 0 && (
        <table aria-label={t("panel.table")}>
          <thead>
            <Headings parts={parts} />
          </thead>
          <tbody>
            {rows.map((row) => (
              <RowView key={row.name} row={row} parts={parts} />
            ))}
          </tbody>
        </table>
      )}
      {rows.length > 0 && !lab.compact.value && <AllMetrics rows={rows} hasTest={hasTest} />}
    </div>
  );
}
