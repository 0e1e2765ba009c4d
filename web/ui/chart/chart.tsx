import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../kit/download.ts";
import { downloadIcon, IconButton } from "../kit/icon.tsx";
import { Scroller } from "../kit/scroller.tsx";
import { useLab } from "../lab/context.ts";
import css from "./chart.css?inline";
import { Legend, type LegendEntry, legendHeight } from "./marks.tsx";
import { Picker, type Stops } from "./picker.tsx";
import { chartWidth } from "./scales.ts";
import { standaloneSvg } from "./standalone-svg.ts";

const tableIcon = "M4.5 5.5h15v13h-15zM4.5 10h15M4.5 14.2h15M10 5.5v13";

export interface Table {
  columns: string[];
  /** Each row's first cell names it. */
  rows: string[][];
}

interface ChartProps {
  title: string;
  /** Whose chart it is, for a saved file, where the panel no longer says so. */
  owner?: string;
  fileName: string;
  height: number;
  /** Called only while the numbers are shown. */
  table(): Table;
  legend?: LegendEntry[];
  stops?: Stops;
  children: ComponentChildren;
}

/** A titled drawing that can be saved as SVG, or read as a table. */
export function Chart(props: ChartProps) {
  const { title, owner, fileName, height, legend = [], stops } = props;
  const lab = useLab();
  const t = lab.t.value;
  const svg = useRef<SVGSVGElement>(null);
  const [showsNumbers, setShowsNumbers] = useState(false);

  const save = () => {
    if (!svg.current) return;
    const file = standaloneSvg(
      svg.current,
      owner ? `${owner} · ${title}` : title,
      lab.palette.value,
    );
    download(`${fileName}.svg`, file, "image/svg+xml");
  };
  const drawing = (
    <svg
      ref={svg}
      class="chart-drawing"
      viewBox={`0 0 ${chartWidth} ${height + legendHeight(legend.length)}`}
      role="img"
      aria-label={title}
    >
      <g font-size={11}>
        {props.children}
        <Legend entries={legend} top={height} />
      </g>
    </svg>
  );
  return (
    <figure class="chart">
      <figcaption>
        <span>{title}</span>
        <IconButton
          path={tableIcon}
          label={t("chart.numbers", { title })}
          pressed={showsNumbers}
          onClick={() => setShowsNumbers(!showsNumbers)}
        />
        <IconButton path={downloadIcon} label={t("chart.save", { title })} onClick={save} />
      </figcaption>
      {stops ? (
        <Picker label={title} stops={stops}>
          {drawing}
        </Picker>
      ) : (
        drawing
      )}
      {showsNumbers && <Numbers title={title} table={props.table()} />}
    </figure>
  );
}

function Numbers({ title, table }: { title: string; table: Table }) {
  return (
    <Scroller label={title} maxHeight="16em">
      <table class="data-table" aria-label={title}>
        <thead>
          <tr>
            {table.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A panel that holds charts, and brings their style. */
export function ChartPanel({ children }: { children: ComponentChildren }) {
  return (
    <div class="stack">
      <style>{css}</style>
      {children}
    </div>
  );
}
