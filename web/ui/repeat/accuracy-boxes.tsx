import type { Distribution, Repeated, RepeatedSolver } from "../../engine/results.ts";
import { Chart } from "../chart/chart.tsx";
import { usePalette } from "../chart/marks.tsx";
import { makeScale } from "../chart/scales.ts";
import { formatPercent } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";
import { rowLayout, SolverRows } from "./solver-rows.tsx";

const landmarks = ["min", "lowerQuartile", "median", "upperQuartile", "max"] as const;
const statistics = ["mean", ...landmarks] as const;

type Part = "train" | "fresh";

function partsOf(solver: RepeatedSolver): { part: Part; distribution: Distribution }[] {
  const train = { part: "train", distribution: solver.trainAccuracy } as const;
  const fresh = solver.freshAccuracy;
  return fresh ? [train, { part: "fresh", distribution: fresh }] : [train];
}

/** A box plot through the landmarks' positions: filled for training points, hollow for fresh ones. */
function Box({ positions, part, y = 0 }: { positions: number[]; part: Part; y?: number }) {
  const { surface } = usePalette();
  const [min, lower, median, upper, max] = positions;
  return (
    <g transform={`translate(0 ${y})`} stroke="currentColor">
      <path d={`M${min} 0H${max}`} />
      <path d={`M${lower} -4H${upper}v8H${lower}z`} fill={surface} />
      {part === "train" && (
        <path d={`M${lower} -4H${upper}v8H${lower}z`} fill="currentColor" opacity={0.55} />
      )}
      <path d={`M${median} -5.5v11`} stroke-width={2} />
    </g>
  );
}

export function AccuracyBoxes({ repeated: { solvers } }: { repeated: Repeated }) {
  const t = useTranslate();
  const palette = usePalette();
  const layout = rowLayout(solvers, 34);
  const all = solvers.flatMap(partsOf);
  const lows = all.map(({ distribution }) => distribution.min);
  const x = makeScale([0.99, 1, ...lows], layout.across, { format: formatPercent });
  return (
    <Chart
      title={t("metric.accuracy")}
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
      <SolverRows
        solvers={solvers}
        layout={layout}
        x={x}
        label={t("repeat.accuracyAxis")}
        row={(each) =>
          partsOf(each).map(({ part, distribution }, index, parts) => (
            <Box
              key={part}
              part={part}
              y={13 * (index - (parts.length - 1) / 2)}
              positions={landmarks.map((key) => x.at(distribution[key]))}
            />
          ))
        }
      />
    </Chart>
  );
}
