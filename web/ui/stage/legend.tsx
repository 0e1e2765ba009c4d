import type { Glyph } from "../../scene/picture.ts";
import type { Drawing, LegendEntry } from "./pictures/sketch.ts";

const circle = "M1.5 6a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const speck = "M3.8 6a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0";
const diamond = "M6 .6L11.4 6 6 11.4.6 6z";
const glyphPaths: Partial<Record<Glyph, string>> = {
  gem: diamond,
  diamond,
  square: "M1.8 1.8h8.4v8.4H1.8z",
  cross: "M2 2l8 8M10 2l-8 8",
};

export const symbolHeight = 12;

/** A legend's symbol as a path, which both the page and an exported picture can draw. */
export function symbolOf({ look }: LegendEntry) {
  const { colour, opacity = 1 } = look;
  if ("glyph" in look) {
    const filled = ["sphere", "gem", "disc"].includes(look.glyph);
    const isSpeck = look.glyph === "disc" && (look.size ?? 1) < 0.5;
    const path = glyphPaths[look.glyph] ?? (isSpeck ? speck : circle);
    return { colour, opacity, path, span: 12, stroke: filled ? 0 : 1.5, dashes: [] };
  }
  const dashes = (look.dashes ?? []).map((length) => 2.2 * length);
  return { colour, opacity, path: "M0 6h22", span: 22, stroke: Math.max(look.width, 1.5), dashes };
}

function Entries({ entries }: { entries: LegendEntry[] }) {
  return entries.map((entry) => {
    const { colour, opacity, path, span, stroke, dashes } = symbolOf(entry);
    return (
      <li data-faded={entry.faded}>
        <svg viewBox={`0 0 ${span} ${symbolHeight}`} aria-hidden="true">
          <path
            d={path}
            fill={stroke ? "none" : colour}
            stroke={colour}
            stroke-width={stroke}
            stroke-dasharray={dashes.join(" ")}
            opacity={opacity}
          />
        </svg>
        <span>{entry.label}</span>
      </li>
    );
  });
}

export function Legend({ drawing, label }: { drawing: Drawing | undefined; label: string }) {
  return (
    <ul class="stage-legend" aria-label={label}>
      <Entries entries={drawing?.legend ?? []} />
      <Entries entries={drawing?.marks ?? []} />
    </ul>
  );
}
