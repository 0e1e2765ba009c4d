import type { Distribution, Repeated, RepeatedSolver } from "../../engine/results.ts";
import { Chart } from "../chart/chart.tsx";
import { usePalette } from "../chart/marks.tsx";
import { chartWidth, makeScale } from "../chart/scales.ts";
import { formatPercent } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";
import { rowLayout, SolverRows } from "./solver-rows.tsx";

const landmarks = ["min", "lowerQuartile", "median", "upperQuartile", "max"] as const;
const statistics = ["mean", ...landmarks] as const;

const meansWidth = 46;
const headingHeight = 8;

type Part = "train" | "fresh";

function partsOf(solver: RepeatedSolver): { part: Part; distribution: Distribution }[] {
  const train = { part: "train", distribution: solver.trainAccuracy } as const;
  const fresh = solver.freshAccuracy;
  return fresh ? [train, { part: "fresh", distribution: fresh }] : [train];
}

/** A box plot through the landmarks' positions: filled for training points, hollow for fresh ones. */
function Box({ positions, part }: { positions: number[]; part: Part }) {
  const { surface } = usePalette();
  const [min, lower, median, upper, max] = positions;
  return (
    <g stroke="currentColor">
      <path d={`M${min} 0H${max}`} />
      <path d={`M${lower} -4H${upper}v8H${lower}z`} fill={surface} />
      {part === "train" && (
        <path d={`M${lower} -4H${upper}v8H${lower}z`} fill="currentColor" opacity={0.55} />
      )}
      <path d={`M${median} -5.5v11`} stroke-width={2} />
    </g>
  );
}

export function AccuracyBoxes({ repeated: { solvers, repeats } }: { repeated: Repeated }) {
  const t = useTranslate();
  const palette = usePalette();
  const layout = rowLayout(solvers, 34, headingHeight);
  const all = solvers.flatMap(partsOf);
  const lows = all.map(({ distribution }) => distribution.min);
  const [left, right] = layout.across;
  const x = makeScale([0.99, 1, ...lows], [left, right - meansWidth], { format: formatPercent });
  return (
    <Chart
      title={t("repeat.accuracy", { count: repeats })}
      fileName="repeat-accuracy"
      height={layout.height}
      legend={[...new Set(all.map(({ part }) => part))].map((part) => ({
        label: t(`repeat.${part}`),
        sample: (
          <g style={{ color: palette.muted }}>
            <Box positions={[0, 4, 10, 16, 20]} part={part} />
          </g>
        ),
      }))}
      table={() => ({
        columns: [t("table.method"), ...statistics.map((key) => t(`repeat.${key}`))],
        rows: solvers.flatMap((each) =>
          partsOf(each).map(({ part, distribution }) => [
            `${t(`name.${each.solver}`)} · ${t(`repeat.${part}`)}`,
            ...statistics.map((key) => formatPercent(distribution[key])),
          ]),
        ),
      })}
    >
      <text x={chartWidth - 2} y={layout.up[1] - 3} text-anchor="end" fill={palette.muted}>
        {t("repeat.mean")}
      </text>
      <SolverRows
        solvers={solvers}
        layout={layout}
        x={x}
        label={t("repeat.accuracyAxis")}
        row={(each) =>
          partsOf(each).map(({ part, distribution }, index, parts) => (
            <g key={part} transform={`translate(0 ${13 * (index - (parts.length - 1) / 2)})`}>
              <Box part={part} positions={landmarks.map((key) => x.at(distribution[key]))} />
              <text x={chartWidth - 2} y={4} text-anchor="end" fill={palette.ink}>
                {formatPercent(distribution.mean)}
              </text>
            </g>
          ))
        }
      />
    </Chart>
  );
}
