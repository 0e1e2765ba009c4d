import { fitMessage } from "../../engine/fit-message.ts";
import { ChartPanel } from "../chart/chart.tsx";
import { Choice } from "../chart/choice.tsx";
import { hasDirection } from "../kit/format.ts";
import { useLab } from "../lab/context.ts";
import { useAnswer } from "../study/use-answer.ts";
import { ConfusionMatrix } from "./confusion-matrix.tsx";
import { PassPlot } from "./pass-plot.tsx";
import { RocCurve } from "./roc-curve.tsx";
import { ScoreHistogram } from "./score-histogram.tsx";

export function PlotsPanel() {
  const lab = useLab();
  const t = lab.t.value;
  const details = useAnswer((experiment) => lab.engine.details(experiment));
  const { solvers, plane, selected } = lab.experiment.value;
  if (!details) {
    const result = lab.solution.value?.result;
    return <p class="muted">{result?.fits.length === 0 && t("plots.nothing")}</p>;
  }

  const { subject, passes, train, test } = details;
  const fit = lab.solution.value?.result.fits.find(({ solver }) => solver === subject);
  return (
    <ChartPanel>
      <Choice
        label={t("table.method")}
        value={selected ?? subject}
        options={plane ? [...solvers, "yours"] : solvers}
        nameOf={(option) => t(`name.${option}`)}
        onChoose={(option) => lab.adjust({ selected: option })}
      />
      <div class="charts">
        {passes && passes.length > 0 && (
          <>
            <PassPlot subject={subject} passes={passes} measure="loss" />
            <PassPlot subject={subject} passes={passes} measure="errors" />
          </>
        )}
        {fit && !hasDirection(fit) ? (
          <p class="callout warning">{fitMessage(fit, t)}</p>
        ) : (
          <>
            <ScoreHistogram details={details} />
            <RocCurve details={details} />
            <ConfusionMatrix subject={subject} part="train" metrics={train} />
            {test && <ConfusionMatrix subject={subject} part="test" metrics={test} />}
          </>
        )}
      </div>
    </ChartPanel>
  );
}
