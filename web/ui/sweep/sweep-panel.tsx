import { useLayoutEffect, useRef } from "preact/hooks";
import { sweep } from "../../engine/studies.ts";
import type { Control } from "../../experiment/controls.ts";
import { type Experiment, measures, parts } from "../../experiment/experiment.ts";
import type { ControlKey } from "../../experiment/parameters.ts";
import { ChartPanel } from "../chart/chart.tsx";
import { Choice } from "../chart/choice.tsx";
import { useLab } from "../lab/context.ts";
import { fitsAlike, unfocused, useStudy } from "../study/study.ts";
import { StudyStatus } from "../study/study-status.tsx";
import { isOfFit } from "./measures.ts";
import { sweepable, sweptValues } from "./ranges.ts";
import { SweepChart, type Swept } from "./sweep-chart.tsx";

/** Long enough for a slider's drag not to start a sweep at each of its moves. */
const settleMilliseconds = 200;

/** Moving along the swept parameter does not change the curve. */
const sweepsAlike = (a: Experiment, b: Experiment, key: ControlKey) =>
  fitsAlike({ ...a, [key]: b[key] }, b);

export function SweepPanel() {
  const lab = useLab();
  const t = lab.t.value;
  const controls = sweepable(lab.experiment.value, t);
  const control = controls.find(({ key }) => key === lab.experiment.value.vary) ?? controls[0];
  if (!control || lab.solution.value?.result.fits.length === 0) {
    return <p class="muted">{t("plots.nothing")}</p>;
  }
  return <Sweep control={control} controls={controls} />;
}

function Sweep({ control, controls }: { control: Control; controls: Control[] }) {
  const lab = useLab();
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const { key } = control;
  const { measure, part } = experiment;
  const study = useStudy<Swept>();
  const outcome = study.outcome.value;
  const isFresh =
    outcome?.value.control.key === key && sweepsAlike(outcome.experiment, experiment, key);

  const start = () =>
    study.start(experiment, async (monitor) => {
      await new Promise((resolve) => setTimeout(resolve, outcome ? settleMilliseconds : 0));
      monitor.signal?.throwIfAborted();
      const samples = await sweep(unfocused(experiment), key, sweptValues(control), monitor);
      return { control, samples };
    });
  const basis = useRef(experiment);
  if (!sweepsAlike(basis.current, experiment, key)) basis.current = experiment;
  useLayoutEffect(() => {
    if (!isFresh) void start();
    return () => study.cancel();
  }, [basis.current, key]);

  const offered = measures.filter(
    (each) => each !== "halfWidth" || each === measure || experiment.solvers.includes("svm"),
  );
  const hasTest = (experiment.test > 0 || key === "test") && !isOfFit(measure);
  return (
    <ChartPanel>
      <div class="chart-choices">
        <Choice
          label={t("sweep.vary")}
          value={key}
          options={controls.map((each) => each.key)}
          nameOf={(option) => t(`parameter.${option}`)}
          onChoose={(vary) => lab.adjust({ vary })}
        />
        <Choice
          label={t("sweep.measure")}
          value={measure}
          options={offered}
          nameOf={(option) => t(`metric.${option}`)}
          onChoose={(option) => lab.adjust({ measure: option })}
        />
        {hasTest && (
          <Choice
            label={t("plots.points")}
            value={part}
            options={parts}
            nameOf={(option) => t(`table.${option}`)}
            onChoose={(option) => lab.adjust({ part: option })}
          />
        )}
      </div>
      {outcome && (
        <div class={isFresh ? "charts" : "charts stale"} inert={!isFresh}>
          <SweepChart swept={outcome.value} measure={measure} part={hasTest ? part : "train"} />
        </div>
      )}
      <StudyStatus study={study} />
      {isFresh && <p class="muted small">{t("sweep.hint")}</p>}
      {!isFresh && study.progress.value === null && (
        <p class="callout warning row">
          {t("sweep.stale")}
          <button type="button" class="button" onClick={start}>
            {t("sweep.run")}
          </button>
        </p>
      )}
    </ChartPanel>
  );
}
