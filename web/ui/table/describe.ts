import type { Result } from "../../engine/results.ts";
import type { Translate } from "../../messages/translate.ts";

export function describeSeparability(result: Result, t: Translate): string {
  const { separable, rows, positiveRows } = result;
  if (positiveRows === 0 || positiveRows === rows) return t("table.needsBothClasses");
  if (separable === null) return t("table.undecided");
  return t(separable ? "table.separable" : "table.inseparable");
}

/** The result in a few spoken sentences. */
export function describeResult(result: Result, t: Translate): string {
  const fits = result.fits.map(({ solver, errors, status }) =>
    t("table.spokenFit", { name: t(`name.${solver}`), errors, status: t(`status.${status}`) }),
  );
  const data = t("table.spokenData", {
    rows: result.rows,
    verdict: describeSeparability(result, t),
  });
  return [data, ...fits].join(" ");
}
