import type { Repeated } from "../../engine/results.ts";
import { Chart } from "../chart/chart.tsx";
import { usePalette } from "../chart/marks.tsx";
import { makeScale, type Range, type Scale } from "../chart/scales.ts";
import { dash, formatNumber, formatPercent } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";
import { rowLayout, SolverRows } from "./solver-rows.tsx";

const rowHeight = 22;

const withRoomForText = ([left, right]: Range): Range => [left, right - 32];
const formatRate = (rate: number) => formatPercent(rate, rate > 0 && rate < 0.001 ? 3 : 1);
const formatAngle = (degrees: number | null) =>
  degrees === null ? dash : `${formatNumber(Number(degrees.toFixed(3)))}°`;

function Bar(props: { x: Scale; value: number; interval?: Range; text: string }) {
  const { x, value, interval, text } = props;
  const { ink } = usePalette();
  const [low, high] = (interval ?? [value, value]).map((end) => x.at(end));
  return (
    <>
      <path
        d={`M${x.at(0)} 0H${x.at(value)}`}
        stroke="currentColor"
        stroke-width={13}
        opacity={0.65}
      />
      {interval && <path d={`M${low} -4v8m0 -4H${high}m0 -4v8`} fill="none" stroke={ink} />}
      <text x={high} dx={5} y={4} fill={ink}>
        {text}
      </text>
    </>
  );
}

export function FailureRates({ repeated: { solvers, repeats } }: { repeated: Repeated }) {
  const t = useTranslate();
  const layout = rowLayout(solvers, rowHeight);
  const x = makeScale([0, 1], withRoomForText(layout.across), { format: formatPercent });
  return (
    <Chart
      title={t("repeat.failures", { count: repeats })}
      fileName="repeat-failure-rate"
      height={layout.height}
      table={() => ({
        columns: [t("table.method"), t("repeat.failureRate"), t("repeat.interval")],
        rows: solvers.map(({ solver, failureRate, failureInterval: [low, high] }) => [
          t(`name.${solver}`),
          formatRate(failureRate),
          t("teach.range", { from: formatRate(low), to: formatRate(high) }),
        ]),
      })}
    >
      <SolverRows
        solvers={solvers}
        layout={layout}
        x={x}
        label={t("repeat.failureAxis")}
        row={({ failureRate, failureInterval }) => (
          <Bar
            x={x}
            value={failureRate}
            interval={failureInterval}
            text={formatRate(failureRate)}
          />
        )}
      />
    </Chart>
  );
}

export function Wobbles({ repeated: { solvers } }: { repeated: Repeated }) {
  const t = useTranslate();
  const layout = rowLayout(solvers, rowHeight);
  const angles = [0, 1, ...solvers.map(({ wobble }) => wobble ?? 0)];
  const x = makeScale(angles, withRoomForText(layout.across), { format: formatAngle });
  return (
    <Chart
      title={t("repeat.wobble")}
      fileName="repeat-wobble"
      height={layout.height}
      table={() => ({
        columns: [t("table.method"), t("repeat.wobble")],
        rows: solvers.map(({ solver, wobble }) => [t(`name.${solver}`), formatAngle(wobble)]),
      })}
    >
      <SolverRows
        solvers={solvers}
        layout={layout}
        x={x}
        label={t("repeat.wobbleAxis")}
        row={({ wobble }) => <Bar x={x} value={wobble ?? 0} text={formatAngle(wobble)} />}
      />
    </Chart>
  );
}
