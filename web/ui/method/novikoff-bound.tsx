import { Formula } from "../formula/formula.tsx";
import { tex, words } from "../formula/tex.ts";
import { formatCount, formatNumber } from "../kit/format.ts";
import { useLab } from "../lab/context.ts";
import { Derivation, type DerivationProps, Figures, Offer } from "./derivation.tsx";

const conditions = { start: "zero", decay: 0, standardize: false } as const;

const formatBound = (bound: number) =>
  bound < 1e9 ? formatCount(Number(bound.toFixed(1))) : formatNumber(bound);

export function NovikoffBound({ fit, solution }: DerivationProps) {
  const lab = useLab();
  const t = lab.t.value;
  const { novikoffBound: bound, separable } = solution.result;
  if (separable === null) return null;
  if (bound === null) {
    return (
      <Derivation title={t("novikoff.title")}>
        <p>{t(separable ? "novikoff.huge" : "novikoff.none")}</p>
      </Derivation>
    );
  }
  const { start, decay, standardize } = solution.experiment;
  const holds = start === "zero" && decay === 0 && !standardize;
  return (
    <Derivation title={t("novikoff.title")}>
      <Formula source={tex`${words(t("novikoff.updates"))} \le R^2\, \|a\|^2`} />
      {holds ? (
        <Figures
          items={[
            [t("novikoff.made"), formatCount(fit.updates ?? 0)],
            [t("novikoff.bound"), formatBound(bound)],
          ]}
        />
      ) : (
        <>
          <p class="callout warning">{t("novikoff.conditions")}</p>
          <Offer label={t("novikoff.meet")} onAccept={() => lab.change(conditions)} />
        </>
      )}
      <p class="muted small">
        {t("novikoff.terms")} {holds && t("novikoff.holds")}
      </p>
    </Derivation>
  );
}
