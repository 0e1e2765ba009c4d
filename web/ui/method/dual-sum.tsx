import { useMemo } from "preact/hooks";
import type { Translate } from "../../messages/translate.ts";
import { Formula } from "../formula/formula.tsx";
import { grid, label, note, number, tex, tuple, words } from "../formula/tex.ts";
import { formatCount, formatNumber } from "../kit/format.ts";
import { useLab } from "../lab/context.ts";
import { useAnswer } from "../study/use-answer.ts";
import { Derivation, type DerivationProps, Figures } from "./derivation.tsx";
import { dualTerms } from "./dual-terms.ts";

function workedSum(terms: ReturnType<typeof dualTerms>, total: number[], t: Translate): string {
  const { listed, others } = terms;
  const rows = listed.map(({ row, alpha, y, x }, index) => [
    note(words(t("dual.point", { point: row + 1 }))),
    index > 0 ? "{+}" : "",
    number(alpha),
    label(y),
    tuple(x),
  ]);
  if (others.count > 0) {
    const name = note(words(t("dual.others", { count: others.count })));
    rows.push([name, "{+}", "", "", tuple(others.sum)]);
  }
  const names = ["", "", note(tex`\alpha`), note("y"), note("x")];
  return grid("lcrcl", [names, ...rows, ["", "{=}", "", "", tuple(total)]]);
}

export function DualSum({ fit, solution }: DerivationProps) {
  const lab = useLab();
  const t = lab.t.value;
  const { view, experiment, result } = solution;
  // Past three features the view is a projection, and the data's own values are needed.
  const projected = fit.w.length > 3;
  const table = useAnswer(async (asked) =>
    projected && !asked.points ? lab.engine.points(asked) : null,
  );
  const points = projected ? (experiment.points ?? table) : { x: view.positions, y: view.labels };
  const terms = useMemo(
    () => points?.x.length === result.rows * fit.w.length && dualTerms(fit, points),
    [fit, points?.x],
  );
  const { supportVectors = [], multipliers = [] } = fit;
  if (!terms || supportVectors.length === 0) return null;

  const bound = supportVectors.filter((row) => multipliers[row] === experiment.C).length;
  const { standardize } = experiment;
  const sum = tex`\sum \alpha\, y\, x`;
  return (
    <Derivation title={t("dual.title")}>
      <Figures
        items={[
          [t("dual.halfWidth"), formatNumber(fit.margin)],
          [t("dual.free"), formatCount(supportVectors.length - bound)],
          [t("dual.bound"), formatCount(bound)],
          [t("dual.gap"), formatNumber(fit.dualityGap, 2)],
        ]}
      />
      <p>{t("dual.about")}</p>
      <Formula source={standardize ? tex`\sigma^2\, w = ${sum}` : `w = ${sum}`} />
      <div class="worked-sum">
        <Formula source={workedSum(terms, standardize ? terms.sum : fit.w, t)} />
      </div>
      <p class="muted small">
        {t("dual.terms")} {standardize && t("dual.standardized")}
      </p>
    </Derivation>
  );
}
