import { useEffect, useRef } from "preact/hooks";
import type { Repeated } from "../../engine/results.ts";
import { repeatInWorkers } from "../../engine/studies.ts";
import { isGenerated } from "../../experiment/experiment.ts";
import { limits } from "../../experiment/limits.ts";
import { ChartPanel } from "../chart/chart.tsx";
import { useLab, useTranslate } from "../lab/context.ts";
import { fitsAlike, unfocused, useStudy } from "../study/study.ts";
import { StudyStatus } from "../study/study-status.tsx";
import { AccuracyBoxes } from "./accuracy-boxes.tsx";
import { FailureRates, Wobbles } from "./bars.tsx";

/** Brings new results into view, unless the user has scrolled away from the panel meanwhile. */
function showResults(charts: HTMLElement | null): void {
  const panel = charts?.parentElement?.getBoundingClientRect();
  if (panel && panel.top < innerHeight && panel.bottom > 0) {
    charts?.scrollIntoView({ block: "nearest" });
  }
}

export function RepeatPanel() {
  const lab = useLab();
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const study = useStudy<Repeated>();
  const outcome = study.outcome.value;
  const charts = useRef<HTMLDivElement>(null);
  useEffect(() => showResults(charts.current), [outcome]);
  if (lab.solution.value?.result.fits.length === 0) {
    return <p class="muted">{t("plots.nothing")}</p>;
  }

  const start = (repeats: number) =>
    study.start(experiment, (monitor) => repeatInWorkers(unfocused(experiment), repeats, monitor));
  const isStale = outcome !== null && !fitsAlike(outcome.experiment, experiment);
  return (
    <ChartPanel>
      <p class="muted">{t(isGenerated(experiment.data) ? "repeat.about" : "repeat.aboutFixed")}</p>
      <Trials onRun={start} />
      <StudyStatus study={study} />
      <p role="status" class={isStale ? "callout warning" : "visually-hidden"}>
        {outcome && t(isStale ? "repeat.stale" : "repeat.done", { count: outcome.value.repeats })}
      </p>
      {outcome && (
        <div ref={charts} class={isStale ? "charts stale" : "charts"}>
          <AccuracyBoxes repeated={outcome.value} />
          <FailureRates repeated={outcome.value} />
          <Wobbles repeated={outcome.value} />
        </div>
      )}
    </ChartPanel>
  );
}

/** Not a form: a sandboxed frame may not submit one. */
function Trials({ onRun }: { onRun(repeats: number): void }) {
  const t = useTranslate();
  const field = useRef<HTMLInputElement>(null);
  const run = () => field.current?.reportValidity() && onRun(field.current.valueAsNumber);
  return (
    <div class="row">
      <label class="row">
        {t("repeat.trials")}
        <input
          ref={field}
          type="number"
          required
          min={1}
          max={limits.repeats}
          defaultValue={1000}
          onKeyDown={(event) => event.key === "Enter" && run()}
        />
      </label>
      <button type="button" class="button primary" onClick={run}>
        {t("repeat.run")}
      </button>
    </div>
  );
}
