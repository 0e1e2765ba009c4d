import type { Subject } from "../../experiment/experiment.ts";
import { lazy } from "../kit/lazy.tsx";
import { Swatch } from "../kit/swatch.tsx";
import { useLab } from "../lab/context.ts";
import css from "./method.css?inline";
import { AddYourPlane, YourPlane } from "./your-plane.tsx";

const SolverDetails = lazy(async () => (await import("./solver-details.tsx")).SolverDetails);

export function MethodPanel() {
  const lab = useLab();
  const t = lab.t.value;
  const { selected } = lab.experiment.value;
  return (
    <div class="stack method">
      <style>{css}</style>
      {selected ? (
        <div class="row method-title">
          <Swatch name={selected} />
          <h2>{t(`name.${selected}`)}</h2>
          <button
            type="button"
            class="button quiet small"
            onClick={() => lab.adjust({ selected: null })}
          >
            {t("method.all")}
          </button>
        </div>
      ) : (
        <Overview />
      )}
      {selected === "yours" ? <YourPlane /> : selected && <SolverDetails solver={selected} />}
    </div>
  );
}

function Overview() {
  const lab = useLab();
  const t = lab.t.value;
  const { solvers, plane } = lab.experiment.value;
  const subjects: readonly Subject[] = plane ? [...solvers, "yours"] : solvers;
  return (
    <>
      <p class="muted">{t(subjects.length > 0 ? "method.invitation" : "teach.noSolvers")}</p>
      <div class="method-list">
        {subjects.map((subject) => (
          <button key={subject} type="button" onClick={() => lab.adjust({ selected: subject })}>
            <Swatch name={subject} />
            <strong>{t(`name.${subject}`)}</strong>
            <span class="muted small">{t(`method.${subject}.gist`)}</span>
          </button>
        ))}
      </div>
      {!plane && <AddYourPlane />}
    </>
  );
}
