import type { Result } from "../../engine/results.ts";
import { lacksClass } from "../../experiment/points.ts";
import type { Translate } from "../../messages/translate.ts";
import { hasDirection } from "../kit/format.ts";

export function describeSeparability(result: Result, t: Translate): string {
  const { separable } = result;
  if (lacksClass(result)) return t("table.needsBothClasses");
  if (separable === null) return t("table.undecided");
  return t(separable ? "table.separable" : "table.inseparable");
}

/** The result in a few spoken sentences. */
export function describeResult(result: Result, t: Translate): string {
  const fits = result.fits.map((fit) =>
    t(hasDirection(fit) ? "table.spokenFit" : "table.spokenNoPlane", {
      name: t(`name.${fit.solver}`),
      errors: fit.errors,
      status: t(`status.${fit.status}`),
    }),
  );
  const data = t("table.spokenData", {
    rows: result.rows,
    verdict: describeSeparability(result, t),
  });
  return [data, ...fits].join(" ");
}
