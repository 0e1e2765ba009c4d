import type { Metrics } from "../../engine/results.ts";
import type { Part, Subject } from "../../experiment/experiment.ts";
import { Chart } from "../chart/chart.tsx";
import { usePalette } from "../chart/marks.tsx";
import { formatCount } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";

const classes = [
  { side: "positive", counts: ["truePositives", "falseNegatives"] },
  { side: "negative", counts: ["falsePositives", "trueNegatives"] },
] as const;

const cell = { left: 100, top: 20, width: 128, height: 52 };

interface ConfusionMatrixProps {
  subject: Subject;
  part: Part;
  metrics: Metrics;
}

export function ConfusionMatrix({ subject, part, metrics }: ConfusionMatrixProps) {
  const t = useTranslate();
  const palette = usePalette();
  const largest = Math.max(
    1,
    ...classes.flatMap(({ counts }) => counts.map((key) => metrics[key])),
  );
  const predictions = classes.map(({ side }) => t(`plots.predicted.${side}`));
  const middle = (column: number) => cell.left + (column + 0.5) * cell.width;
  return (
    <Chart
      title={t(`plots.confusion.${part}`)}
      owner={t(`name.${subject}`)}
      fileName={`${subject}-confusion-${part}`}
      height={cell.top + 2 * cell.height}
      table={() => ({
        columns: [t("plots.class"), ...predictions],
        rows: classes.map(({ side, counts }) => [
          t(`plots.actual.${side}`),
          ...counts.map((key) => formatCount(metrics[key])),
        ]),
      })}
    >
      {predictions.map((label, column) => (
        <text key={label} x={middle(column)} y={13} text-anchor="middle" fill={palette.muted}>
          {label}
        </text>
      ))}
      {classes.map(({ side, counts }, row) => (
        <g key={side} transform={`translate(0 ${cell.top + row * cell.height})`}>
          <text x={cell.left - 6} y={cell.height / 2 + 4} text-anchor="end" fill={palette.muted}>
            {t(`plots.actual.${side}`)}
          </text>
          {counts.map((key, column) => (
            <g
              key={key}
              transform={`translate(${middle(column)})`}
              text-anchor="middle"
              fill={palette.ink}
            >
              <rect
                x={2 - cell.width / 2}
                y={2}
                width={cell.width - 4}
                height={cell.height - 4}
                rx={6}
                fill={
                  metrics[key] === 0 ? palette.edge : row === column ? palette.good : palette.danger
                }
                opacity={0.1 + (0.2 * metrics[key]) / largest}
              />
              <text y={25} font-size={17} font-weight={600}>
                {formatCount(metrics[key])}
              </text>
              <text y={41}>{t(`metric.${key}`)}</text>
            </g>
          ))}
        </g>
      ))}
    </Chart>
  );
}
