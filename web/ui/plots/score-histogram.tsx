import { pairs } from "d3-array";
import type { Details } from "../../engine/solution.ts";
import { Chart } from "../chart/chart.tsx";
import { Axes, Marker, usePalette } from "../chart/marks.tsx";
import { makeScale, plotArea } from "../chart/scales.ts";
import { formatCount, formatNumber } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";

const height = 190;

/** Positive points stand above the axis and negative ones hang below, so neither hides the other. */
export function ScoreHistogram({ details }: { details: Details }) {
  const t = useTranslate();
  const palette = usePalette();
  const { subject, histogram } = details;
  const bins = pairs(histogram.edges).map(([from, to], index) => ({
    from,
    to,
    positive: histogram.positive[index] ?? 0,
    negative: histogram.negative[index] ?? 0,
  }));

  const { across, up } = plotArea(height);
  const tallest = Math.max(1, ...histogram.positive, ...histogram.negative);
  const x = makeScale([0, ...histogram.edges], across, { tight: true });
  const format = (count: number) => formatNumber(Math.abs(count));
  const y = makeScale([-tallest, tallest], up, { whole: true, format });

  const bars = (side: "positive" | "negative", sign: number) => {
    const bar = (bin: (typeof bins)[number]) =>
      `M${x.at(bin.from) + 0.5} ${y.at(0)}V${y.at(sign * bin[side])}H${x.at(bin.to) - 0.5}V${y.at(0)}z`;
    return <path d={bins.map(bar).join("")} fill={palette[side]} />;
  };
  return (
    <Chart
      title={t("plots.scores")}
      owner={t(`name.${subject}`)}
      fileName={`${subject}-scores`}
      height={height}
      legend={[
        { label: t("app.positive"), sample: <path d="M8 5h12l-6-10z" fill={palette.positive} /> },
        { label: t("app.negative"), sample: <path d="M8-5h12l-6 10z" fill={palette.negative} /> },
        { label: t("plots.threshold"), sample: <path d="M16-6v12" stroke={palette.ink} /> },
      ]}
      table={() => ({
        columns: [t("plots.score"), t("app.positive"), t("app.negative")],
        rows: bins.map(({ from, to, positive, negative }) => [
          t("teach.range", { from: formatNumber(from), to: formatNumber(to) }),
          formatCount(positive),
          formatCount(negative),
        ]),
      })}
    >
      <Axes x={x} y={y} xLabel={t("plots.score")} yLabel={t("plots.points")} />
      {bars("positive", 1)}
      {bars("negative", -1)}
      <Marker at={x.at(0)} y={y} colour={palette.ink} />
    </Chart>
  );
}
