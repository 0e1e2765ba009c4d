import { Problem } from "../../messages/problem.ts";
import { shortened } from "../../scene/labels.ts";
import { sharedRenderer } from "../../scene/renderer.ts";
import { symbolHeight, symbolOf } from "./legend.tsx";
import { paintStage } from "./painter.ts";
import type { LegendEntry } from "./pictures/sketch.ts";
import type { StageState } from "./stage-state.ts";

const longestSide = 3000;

type Context = CanvasRenderingContext2D;
type Item = { text: string; entry?: LegendEntry };

/** Sets the items in lines, as words are set. */
function setInLines(context: Context, items: Item[], width: number, em: number) {
  let [x, y] = [em, 1.2 * em];
  return items.map(({ text, entry }) => {
    const indent = entry ? (symbolOf(entry).span / symbolHeight + 0.4) * em : 0;
    const shown = shortened(context, text, width - 2 * em - indent);
    const extent = indent + context.measureText(shown).width;
    if (x > em && (!entry || x + extent > width - em)) [x, y] = [em, y + 1.6 * em];
    const placed = { entry, text: shown, x, y, indent };
    x += extent + 1.2 * em;
    return placed;
  });
}

function paintSymbol(context: Context, entry: LegendEntry, x: number, y: number, em: number): void {
  const { colour, opacity, path, stroke, dashes } = symbolOf(entry);
  context.save();
  context.translate(x, y - em / 2);
  context.scale(em / symbolHeight, em / symbolHeight);
  context.globalAlpha = opacity;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = stroke;
  context.setLineDash(dashes);
  if (stroke) context.stroke(new Path2D(path));
  else context.fill(new Path2D(path));
  context.restore();
}

/** The stage as it stands, with its legend and notes above it, as a large PNG. */
export async function capture(state: StageState, font: string): Promise<Blob> {
  const [shot] = state.shots.value;
  const [drawing] = state.drawings.value;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  const renderer = sharedRenderer();
  if (!shot || !drawing || !context || typeof renderer === "string") {
    throw new Problem("scene.noPicture");
  }

  const { width, height } = shot.frame;
  const { textSize: em, background, ink } = shot.style;
  const entries = [...drawing.legend, ...drawing.marks];
  const items = [
    ...entries.map((entry) => ({ text: entry.label, entry })),
    ...drawing.notes.map((text) => ({ text })),
  ];
  context.font = `${em}px ${font}`;
  const placed = setInLines(context, items, width, em);
  const top = Math.ceil((placed.at(-1)?.y ?? 0) + em);
  const ratio = longestSide / Math.max(width, height + top);
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round((height + top) * ratio);
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.setTransform(ratio, 0, 0, ratio, 0, Math.round(top * ratio));
  paintStage(context, renderer, state, font);
  renderer.shrink();

  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.font = `${em}px ${font}`;
  context.textBaseline = "middle";
  context.fillStyle = ink;
  for (const { entry, text, x, y, indent } of placed) {
    if (entry) paintSymbol(context, entry, x, y, em);
    context.fillText(text, x + indent, y);
  }

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Problem("scene.noPicture");
  return blob;
}
