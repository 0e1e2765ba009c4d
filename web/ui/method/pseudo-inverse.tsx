import { Formula } from "../formula/formula.tsx";
import { column, matrix, tex } from "../formula/tex.ts";
import { useLab } from "../lab/context.ts";
import { useAnswer } from "../study/use-answer.ts";
import { Derivation, type DerivationProps, OfferFivePoints } from "./derivation.tsx";

export function PseudoInverse({ fit }: DerivationProps) {
  const lab = useLab();
  const t = lab.t.value;
  const details = useAnswer((experiment) => lab.engine.details(experiment));
  if (details?.subject !== fit.solver) return null;

  const { matrices } = details;
  const a = [...fit.w, fit.b];
  return (
    <Derivation title={t("inverse.title")}>
      <p>{t("inverse.about")}</p>
      {matrices ? (
        <>
          <Formula source={`Y = ${matrix(matrices.Y)}`} />
          <Formula source={`Y^{+} = ${matrix(matrices.pseudoInverse)}`} />
          <p>{t("inverse.sums")}</p>
          <Formula source={tex`a = Y^{+} \cdot 1 = ${column(a, a.length)}`} />
        </>
      ) : (
        <>
          <p class="muted small">{t("inverse.tooLarge")}</p>
          <OfferFivePoints />
        </>
      )}
    </Derivation>
  );
}
