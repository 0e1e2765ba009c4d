import { describeOmissions, type UnusedColumn } from "../../io/choose/omissions.ts";
import type { Report } from "../../io/choose/select.ts";
import { useTranslate } from "../lab/context.ts";

const linesShownUnasked = 3;

interface OutcomeProps {
  report: Report;
  unused: UnusedColumn[];
  features: number;
}

/** What will be imported, and everything that will not. */
export function Outcome({ report, unused, features }: OutcomeProps) {
  const t = useTranslate();
  const { rows, positiveRows: positives, skipped } = report;
  return (
    <div class={`import-outcome callout ${skipped.count > 0 ? "warning" : ""}`}>
      <p role="status">
        {t("import.summary", { rows, features, positives, negatives: rows - positives })}
      </p>
      {describeOmissions(report, unused, skipped.first.length, t).map(({ summary, details }) =>
        details.length === 0 ? (
          <p key={summary} class="small">
            {summary}
          </p>
        ) : (
          <details key={summary} class="small" open={details.length <= linesShownUnasked}>
            <summary>{summary}</summary>
            <ul>
              {details.map((detail) => (
                <li key={detail}>{detail}</li>
              ))}
            </ul>
          </details>
        ),
      )}
    </div>
  );
}
