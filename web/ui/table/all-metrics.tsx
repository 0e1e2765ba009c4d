import { useState } from "preact/hooks";
import type { Part } from "../../experiment/experiment.ts";
import { useTranslate } from "../lab/context.ts";
import { formatMetric, metricNames } from "./metrics.ts";
import { metricsOf, type Row } from "./rows.ts";

function MetricTable({ rows, part }: { rows: Row[]; part: Part }) {
  const t = useTranslate();
  return (
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">{t(`table.${part}`)}</th>
          {rows.map(({ name }) => (
            <th key={name} scope="col">
              {t(`name.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {metricNames.map((metric) => (
          <tr key={metric}>
            <th scope="row">{t(`metric.${metric}`)}</th>
            {rows.map((row) => (
              <td key={row.name}>{formatMetric(metricsOf(row, part), metric)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function AllMetrics({ rows, hasTest }: { rows: Row[]; hasTest: boolean }) {
  const t = useTranslate();
  const [open, setOpen] = useState(false);
  return (
    <details class="all-metrics" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("table.allMetrics")}</summary>
      {open && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, by keyboard too. */}
          <div class="stack" tabIndex={0}>
            <MetricTable rows={rows} part="train" />
            {hasTest && <MetricTable rows={rows} part="test" />}
          </div>
          <p class="muted small">{t("table.aboutMargin")}</p>
        </>
      )}
    </details>
  );
}
