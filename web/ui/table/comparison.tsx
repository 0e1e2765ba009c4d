import { fitMessage } from "../../engine/fit-message.ts";
import type { Metrics } from "../../engine/results.ts";
import { isLearner } from "../../experiment/solvers.ts";
import { formatEquation, formatMilliseconds, formatNumber } from "../kit/format.ts";
import { Swatch } from "../kit/swatch.tsx";
import { useLab, useTranslate } from "../lab/context.ts";
import { AllMetrics } from "./all-metrics.tsx";
import css from "./comparison.css?inline";
import { describeSeparability } from "./describe.ts";
import { formatMetric } from "./metrics.ts";
import { type Row, rowsOf } from "./rows.ts";

type Column = readonly [part: "train" | "test", metric: keyof Metrics];

const columnsFor = (hasTest: boolean): Column[] => [
  ["train", "errors"],
  ["train", "accuracy"],
  ...(hasTest ? [["test", "accuracy"] as const] : []),
  ["train", "precision"],
  ...(hasTest ? [] : [["train", "recall"] as const]),
];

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

function RowView({ row, columns }: { row: Row; columns: Column[] }) {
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
    <tr class={selected ? "selected" : undefined} style={{ "--own": `var(--${name})` }}>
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
      {columns.map((column) => (
        <td key={column.join()} class={`metric ${column[1]}`}>
          {formatMetric(row[column[0]], column[1])}
        </td>
      ))}
      <td class="equation">{formatEquation(row)}</td>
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
  const columns = columnsFor(hasTest);
  return (
    <div class="comparison">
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
            <tr>
              <th scope="col">{t("table.method")}</th>
              {columns.map(([part, metric]) => (
                <th key={part + metric} scope="col" class={`metric ${metric}`}>
                  {t(part === "test" ? "table.test" : `metric.${metric}`)}
                </th>
              ))}
              <th scope="col" class="visually-hidden">
                {t("table.equation")}
              </th>
              <th scope="col" class="visually-hidden">
                {t("table.status")}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <RowView key={row.name} row={row} columns={columns} />
            ))}
          </tbody>
        </table>
      )}
      {rows.length > 0 && !lab.compact.value && <AllMetrics rows={rows} hasTest={hasTest} />}
    </div>
  );
}
