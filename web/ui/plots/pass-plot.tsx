import type { Pass } from "../../engine/results.ts";
import type { Subject } from "../../experiment/experiment.ts";
import { Chart } from "../chart/chart.tsx";
import { Axes, Curve, Dot, Marker } from "../chart/marks.tsx";
import { makeScale, plotArea, spansDecades } from "../chart/scales.ts";
import { formatCount, formatNumber } from "../kit/format.ts";
import { useLab } from "../lab/context.ts";

const height = 140;

interface PassPlotProps {
  subject: Subject;
  passes: Pass[];
  measure: "loss" | "errors";
}

/** A learner's progress. Picking a pass moves the timeline to its end. */
export function PassPlot({ subject, passes, measure }: PassPlotProps) {
  const lab = useLab();
  const t = lab.t.value;
  const { across, up } = plotArea(height);
  const isCount = measure === "errors";
  const format = (value: number) => (isCount ? formatCount(value) : formatNumber(value, 4));
  const name = t(isCount ? "metric.errors" : "plots.loss");

  const values = passes.map((pass) => pass[measure]);
  const log = !isCount && spansDecades(values);
  const numbers = passes.map(({ pass }) => pass);
  const x = makeScale(numbers, across, { whole: true, tight: true });
  const y = makeScale(log ? values : [0, ...values], up, { log, whole: isCount });

  // A pass with no update ends where the one before it did, and the timeline cannot tell them apart.
  const ends = passes.filter(({ updates }, index) => updates !== passes[index + 1]?.updates);
  const { selected, step } = lab.experiment.value;
  const shownStep = selected === subject ? step : null;
  const reached = ends.findIndex(({ updates }) => shownStep !== null && updates >= shownStep);
  const current = reached < 0 ? ends.length - 1 : reached;
  const now = ends[current];
  if (!now) return null;

  return (
    <Chart
      title={t(`plots.${measure}ByPass`)}
      owner={t(`name.${subject}`)}
      fileName={`${subject}-${measure}`}
      height={height}
      table={() => ({
        columns: [t("plots.pass"), t("metric.updates"), name],
        rows: passes.map((pass) => [
          formatCount(pass.pass),
          formatCount(pass.updates),
          format(pass[measure]),
        ]),
      })}
      stops={{
        positions: ends.map(({ pass }) => x.at(pass)),
        current,
        text: t("plots.atPass", { pass: now.pass, name, value: format(now[measure]) }),
        onPick: (index) => lab.adjust({ selected: subject, step: ends[index]?.updates ?? null }),
      }}
    >
      <Axes x={x} y={y} xLabel={t("plots.pass")} yLabel={name} />
      <Curve
        solid
        name={subject}
        points={passes.map((pass) => [x.at(pass.pass), y.at(pass[measure])])}
      />
      {shownStep !== null && <Marker at={x.at(now.pass)} y={y} />}
      <Dot name={subject} x={x.at(now.pass)} y={y.at(now[measure])} />
    </Chart>
  );
}
