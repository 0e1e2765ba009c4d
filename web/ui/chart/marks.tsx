import { line } from "d3-shape";
import type { ComponentChild } from "preact";
import type { PlaneName } from "../../engine/solution.ts";
import { useLab } from "../lab/context.ts";
import { dashes } from "../theme.ts";
import { chartWidth, type Scale } from "./scales.ts";

// Marks carry their colours as attributes, so that a saved chart needs no style sheet.

export const usePalette = () => useLab().palette.value;

/** Upright grid lines, their values and the axis's name. `y` gives their extent. */
export function BottomAxis({ x, y, label }: { x: Scale; y: Pick<Scale, "range">; label: string }) {
  const palette = usePalette();
  const [bottom, top] = y.range;
  return (
    <g fill={palette.muted} text-anchor="middle">
      {x.ticks.map(({ value, label }) => (
        <g key={value} transform={`translate(${x.at(value)})`}>
          <path d={`M0 ${top}V${bottom}`} stroke={palette.line} />
          <text y={bottom + 14}>{label}</text>
        </g>
      ))}
      <path d={`M${x.range[0]} ${bottom}H${x.range[1]}`} stroke={palette.edge} />
      <text x={(x.range[0] + x.range[1]) / 2} y={bottom + 30}>
        {label}
      </text>
    </g>
  );
}

export function Axes(props: { x: Scale; y: Scale; xLabel: string; yLabel: string }) {
  const { x, y, xLabel, yLabel } = props;
  const palette = usePalette();
  const [left, right] = x.range;
  const middle = (y.range[0] + y.range[1]) / 2;
  return (
    <g fill={palette.muted}>
      {y.ticks.map(({ value, label }) => (
        <g key={value} transform={`translate(0 ${y.at(value)})`}>
          <path d={`M${left} 0H${right}`} stroke={palette.line} />
          <text x={left - 5} y={4} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      <text transform={`translate(10 ${middle}) rotate(-90)`} text-anchor="middle">
        {yLabel}
      </text>
      <BottomAxis x={x} y={y} label={xLabel} />
    </g>
  );
}

/** Pixels. A point with no height is a gap in its curve. */
export type Point = [x: number, y: number | null];

const pathThrough = line<Point>()
  .defined(([, y]) => y !== null)
  .x(([x]) => x)
  .y(([, y]) => y ?? 0)
  .digits(1);

export function Curve({
  name,
  points,
  faint,
  solid,
}: {
  name: PlaneName;
  points: Point[];
  faint?: boolean;
  /** For a chart of one method, where dashes would tell nothing apart. */
  solid?: boolean;
}) {
  const lab = useLab();
  const width = lab.projector.value ? 2.8 : 1.9;
  const colour = lab.palette.value[name];
  const isGap = (index: number) => (points[index]?.[1] ?? null) === null;
  const lone = points.filter((_, index) => !isGap(index) && isGap(index - 1) && isGap(index + 1));
  const path = pathThrough(points) ?? "";
  return (
    <g opacity={faint ? 0.45 : 1} fill="none" stroke={colour} stroke-linejoin="round">
      {/* The thin solid line keeps a jagged curve readable where the dashes break it up. */}
      <path d={path} stroke-width={width / 2} opacity={0.35} />
      <path
        d={path}
        stroke-width={width}
        stroke-dasharray={
          (solid ? [] : dashes[name]).map((length) => length * width).join(" ") || "none"
        }
      />
      {lone.map(([x, y]) => (
        <Dot key={x} name={name} x={x} y={y ?? 0} />
      ))}
    </g>
  );
}

export function Dot({ name, x, y }: { name: PlaneName; x: number; y: number }) {
  const palette = usePalette();
  return <circle cx={x} cy={y} r={4} fill={palette[name]} stroke={palette.surface} />;
}

/** An upright line across the chart. Without a colour, it marks the current position. */
export function Marker({ at, y, colour }: { at: number; y: Scale; colour?: string }) {
  const { accent } = usePalette();
  return <path d={`M${at} ${y.range[0]}V${y.range[1]}`} stroke={colour ?? accent} />;
}

const legendColumns = 3;
const legendRow = 17;

export const legendHeight = (entries: number) => Math.ceil(entries / legendColumns) * legendRow + 4;

export interface LegendEntry {
  label: string;
  /** Drawn from x = 0 to 20, around y = 0. */
  sample: ComponentChild;
}

export function Legend({ entries, top }: { entries: LegendEntry[]; top: number }) {
  const palette = usePalette();
  const width = chartWidth / legendColumns;
  const indent = (Math.max(0, legendColumns - entries.length) * width) / 2;
  return (
    <>
      {entries.map(({ label, sample }, index) => {
        const x = indent + (index % legendColumns) * width;
        const y = top + (Math.floor(index / legendColumns) + 0.7) * legendRow;
        return (
          <g key={label} transform={`translate(${x} ${y})`}>
            {sample}
            <text x={25} y={4} fill={palette.ink}>
              {label}
            </text>
          </g>
        );
      })}
    </>
  );
}
