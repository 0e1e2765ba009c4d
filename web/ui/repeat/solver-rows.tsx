import type { ComponentChild } from "preact";
import type { RepeatedSolver } from "../../engine/results.ts";
import { BottomAxis, usePalette } from "../chart/marks.tsx";
import { plotArea, type Range, type Scale } from "../chart/scales.ts";
import { useTranslate } from "../lab/context.ts";

const namesWidth = 100;

/** The size of a chart that gives each solver a row. */
export function rowLayout(solvers: RepeatedSolver[], rowHeight: number, headroom = 0) {
  const height = solvers.length * rowHeight + 46 + headroom;
  const {
    across,
    up: [bottom, top],
  } = plotArea(height, namesWidth);
  const up: Range = [bottom, top + headroom];
  return { height, rowHeight, across, up };
}

interface SolverRowsProps {
  solvers: RepeatedSolver[];
  layout: ReturnType<typeof rowLayout>;
  x: Scale;
  label: string;
  /** Drawn around y = 0, in the solver's colour. */
  row(solver: RepeatedSolver): ComponentChild;
}

export function SolverRows({ solvers, layout, x, label, row }: SolverRowsProps) {
  const t = useTranslate();
  const palette = usePalette();
  const [, top] = layout.up;
  return (
    <>
      <BottomAxis x={x} y={{ range: layout.up }} label={label} />
      {solvers.map((each, index) => (
        <g key={each.solver} transform={`translate(0 ${top + (index + 0.5) * layout.rowHeight})`}>
          <text x={namesWidth - 8} y={4} text-anchor="end" fill={palette.ink}>
            {t(`name.${each.solver}`)}
          </text>
          <g style={{ color: palette[each.solver] }}>{row(each)}</g>
        </g>
      ))}
    </>
  );
}
