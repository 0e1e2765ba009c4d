import type { Details } from "../../engine/solution.ts";
import { Chart } from "../chart/chart.tsx";
import { Axes, Curve, Dot, usePalette } from "../chart/marks.tsx";
import { makeScale, plotArea } from "../chart/scales.ts";
import { formatPercent } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";

const height = 220;

/** Like a percentage, it reads 1 only when it is 1. */
const formatArea = (area: number) =>
  String(Number((area < 1 ? Math.min(area, 0.9999) : 1).toFixed(4)));

export function RocCurve({ details }: { details: Details }) {
  const t = useTranslate();
  const palette = usePalette();
  const { subject, roc, train } = details;
  const corners = roc.falsePositiveRates.map((rate, index) => ({
    falseRate: rate,
    trueRate: roc.truePositiveRates[index] ?? 0,
  }));
  const { across, up } = plotArea(height);
  const x = makeScale([0, 1], across, { format: formatPercent });
  const y = makeScale([0, 1], up, { format: formatPercent });
  const xLabel = t("plots.falsePositiveRate");
  const yLabel = t("plots.truePositiveRate");
  const chance = { stroke: palette.edge, "stroke-dasharray": "2 3" };
  return (
    <Chart
      title={t("plots.roc", { area: formatArea(roc.auc) })}
      owner={t(`name.${subject}`)}
      fileName={`${subject}-roc`}
      height={height}
      legend={[
        { label: t("plots.threshold"), sample: <Dot name={subject} x={15} y={0} /> },
        { label: t("plots.chance"), sample: <path d="M0 0h20" {...chance} /> },
      ]}
      table={() => ({
        columns: [xLabel, yLabel],
        rows: corners.map(({ falseRate, trueRate }) => [
          formatPercent(falseRate),
          formatPercent(trueRate),
        ]),
      })}
    >
      <Axes x={x} y={y} xLabel={xLabel} yLabel={yLabel} />
      <path d={`M${x.at(0)} ${y.at(0)}L${x.at(1)} ${y.at(1)}`} {...chance} />
      <Curve
        solid
        name={subject}
        points={corners.map(({ falseRate, trueRate }) => [x.at(falseRate), y.at(trueRate)])}
      />
      {train.recall !== null && train.negativeRecall !== null && (
        <Dot name={subject} x={x.at(1 - train.negativeRecall)} y={y.at(train.recall)} />
      )}
    </Chart>
  );
}
