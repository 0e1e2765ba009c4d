import type { SweepSample } from "../../engine/solution.ts";
import type { Control } from "../../experiment/controls.ts";
import type { Measure, Part } from "../../experiment/experiment.ts";
import { parameter } from "../../experiment/parameters.ts";
import type { SolverName } from "../../experiment/solvers.ts";
import { Chart } from "../chart/chart.tsx";
import { Axes, Curve, Marker, type Point } from "../chart/marks.tsx";
import { nearest } from "../chart/picker.tsx";
import { makeScale, plotArea, spansDecades } from "../chart/scales.ts";
import { formatNumber, formatPercent } from "../kit/format.ts";
import { useLab } from "../lab/context.ts";
import { formatMeasure, isCount, isRatio, measureOf } from "./measures.ts";

const height = 220;
const legendLine: Point[] = [
  [0, 0],
  [21, 0],
];

export interface Swept {
  control: Control;
  samples: SweepSample[];
}

export function SweepChart(props: { swept: Swept; measure: Measure; part: Part }) {
  const { swept, measure, part } = props;
  const { key, widget } = swept.control;
  const lab = useLab();
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const samples = swept.samples.filter(({ fits }) => fits.length > 0);
  const solvers = samples[0]?.fits
    .map(({ solver }) => solver)
    .filter((solver) => measure !== "halfWidth" || solver === "svm");
  if (!solvers) return <p class="muted">{t("sweep.noValues")}</p>;

  const heightOf = ({ fits }: SweepSample, solver: SolverName) => {
    const fit = fits.find((each) => each.solver === solver);
    return fit ? measureOf(fit, measure, part) : null;
  };
  const heights = samples
    .flatMap((sample) => solvers.map((solver) => heightOf(sample, solver)))
    .filter((value) => value !== null);
  const values = samples.map(({ value }) => value);
  const { across, up } = plotArea(height);
  const x = makeScale(values, across, {
    log: widget.kind === "slider" && widget.scale === "log",
    whole: parameter(key).type.range?.integer,
    tight: true,
  });
  const y = isRatio(measure)
    ? makeScale([1, ...heights], up, { format: formatPercent })
    : makeScale(heights, up, { log: spansDecades(heights), whole: isCount(measure) });

  const positions = values.map((value) => x.at(value));
  const current = Number(experiment[key]);
  const isInSight = current >= Math.min(...values) && current <= Math.max(...values);
  const name = t(`parameter.${key}`);
  const metric = t(`metric.${measure}`);
  const measured = part === "test" ? t("sweep.onTest", { metric }) : metric;
  const hasSelection = solvers.some((solver) => solver === experiment.selected);
  return (
    <Chart
      title={t("sweep.title", { metric: measured, name })}
      fileName={`sweep-${key}-${measure}`}
      height={height}
      legend={solvers.map((solver) => ({
        label: t(`name.${solver}`),
        sample: <Curve name={solver} points={legendLine} />,
      }))}
      table={() => ({
        columns: [name, ...solvers.map((solver) => t(`name.${solver}`))],
        rows: samples.map((sample) => [
          formatNumber(sample.value, 6),
          ...solvers.map((solver) => formatMeasure(measure, heightOf(sample, solver))),
        ]),
      })}
      stops={{
        positions,
        current: nearest(positions, x.at(Math.min(current, Number.MAX_VALUE))),
        text: `${name} ${current}`,
        onPick: (index) => lab.change({ [key]: values[index] }, "sweep"),
        onRelease: () => lab.endGesture(),
      }}
    >
      <Axes x={x} y={y} xLabel={name} yLabel={measured} />
      {isInSight && <Marker at={x.at(current)} y={y} />}
      {solvers.map((solver) => (
        <Curve
          key={solver}
          name={solver}
          faint={hasSelection && solver !== experiment.selected}
          points={samples.map((sample) => {
            const value = heightOf(sample, solver);
            return [x.at(sample.value), value === null ? null : y.at(value)];
          })}
        />
      ))}
    </Chart>
  );
}
