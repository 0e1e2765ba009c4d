import type { Plane } from "../../engine/results.ts";
import { Formula } from "../formula/formula.tsx";
import { useLab } from "../lab/context.ts";
import { describeStep } from "./rules.ts";

const samePlane = (a: Plane, b: Plane) => a.b === b.b && a.w.every((w, index) => w === b.w[index]);

/** The current update, in words and as its rule. A screen reader hears it if `announce` is set. */
export function StepRule({ announce }: { announce: boolean }) {
  const lab = useLab();
  const t = lab.t.value;
  const solution = lab.solution.value;
  if (!solution?.focus?.frame) return null;

  const { frame, subject } = solution.focus;
  const { source, story } = describeStep(subject, frame);
  const { update, pass, kept, after, metrics } = frame;
  const sentences = [
    t(story.key, story.values),
    t("step.errors", { errors: metrics.errors }),
    kept && update > 0 && t(samePlane(kept, after) ? "step.pocketed" : "step.notPocketed"),
  ];
  return (
    <>
      <div class="step-story small" aria-live={announce ? "polite" : "off"} aria-atomic="true">
        <strong>{update > 0 ? t("step.title", { update, pass }) : t("step.startTitle")}</strong>
        {solution.experiment.standardize && <span class="muted"> {t("step.standardized")}</span>}
        <p>{sentences.filter(Boolean).join(" ")}</p>
      </div>
      <Formula source={source} />
    </>
  );
}
