import type { ComponentType } from "preact";
import { fitMessage } from "../../engine/fit-message.ts";
import { isLearner, type SolverName } from "../../experiment/solvers.ts";
import { Formula } from "../formula/formula.tsx";
import { useLab } from "../lab/context.ts";
import { definitions, withoutPenalty } from "./definitions.ts";
import type { DerivationProps } from "./derivation.tsx";
import { DualSum } from "./dual-sum.tsx";
import { NovikoffBound } from "./novikoff-bound.tsx";
import { PseudoInverse } from "./pseudo-inverse.tsx";
import { WeightSpace } from "./weight-space.tsx";

const derivations: Partial<Record<SolverName, ComponentType<DerivationProps>>> = {
  perceptron: NovikoffBound,
  pocket: NovikoffBound,
  "least-squares": PseudoInverse,
  svm: DualSum,
};

export function SolverDetails({ solver }: { solver: SolverName }) {
  const lab = useLab();
  const t = lab.t.value;
  const { C, space, step } = lab.experiment.value;
  const solution = lab.solution.value;
  const fit = solution?.result.fits.find((each) => each.solver === solver);
  const Worked = derivations[solver];
  const source = (!Number.isFinite(C) && withoutPenalty[solver]) || definitions[solver];
  return (
    <>
      <div class="method-formula">
        <Formula source={source} />
      </div>
      <p>{t(`method.${solver}.about`)}</p>
      {fit && (
        <p class={fit.status === "converged" ? "callout" : "callout warning"}>
          {step !== null && isLearner(solver) && <strong>{t("method.atEnd")} </strong>}
          {fitMessage(fit, t)}
        </p>
      )}
      {Worked && solution && fit && <Worked fit={fit} solution={solution} />}
      {(isLearner(solver) || space === "weights") && <WeightSpace />}
    </>
  );
}
