import { minIndex } from "d3-array";
import type { ComponentChildren } from "preact";
import { chartWidth } from "./scales.ts";

/** The places along a chart that a reader can go to. */
export interface Stops {
  /** In the chart's pixels, from left to right. */
  positions: number[];
  current: number;
  /** The current place, in words. */
  text: string;
  onPick(index: number): void;
  /** The end of a drag or a key press. */
  onRelease?(): void;
}

export const nearest = (positions: number[], x: number) =>
  minIndex(positions, (position) => Math.abs(position - x));

/** Makes a chart a slider: click it, drag along it, or use the arrow keys. */
export function Picker(props: { label: string; stops: Stops; children: ComponentChildren }) {
  const { positions, current, text, onPick, onRelease } = props.stops;
  const last = positions.length - 1;

  const pickAt = ({ clientX }: PointerEvent, chart: Element) => {
    const { left, width } = chart.getBoundingClientRect();
    onPick(nearest(positions, ((clientX - left) / width) * chartWidth));
  };
  const pickByKey = (event: KeyboardEvent) => {
    const leap = Math.ceil(last / 10);
    const moves: Record<string, number> = {
      ...{ ArrowLeft: -1, ArrowDown: -1, PageDown: -leap, Home: -last },
      ...{ ArrowRight: 1, ArrowUp: 1, PageUp: leap, End: last },
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A slide deck would also turn its page.
    event.stopPropagation();
    onPick(Math.max(0, Math.min(current + move, last)));
  };
  return (
    <div
      class="chart-picker"
      role="slider"
      tabIndex={0}
      aria-label={props.label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={current}
      aria-valuetext={text}
      onKeyDown={pickByKey}
      onKeyUp={onRelease}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger may be about to scroll the page, so it picks when it slides or lifts.
        if (event.pointerType !== "touch") pickAt(event, event.currentTarget);
      }}
      onPointerMove={(event) => {
        const scrolls =
          event.pointerType === "touch" && Math.abs(event.movementY) >= Math.abs(event.movementX);
        if (event.currentTarget.hasPointerCapture(event.pointerId) && !scrolls) {
          pickAt(event, event.currentTarget);
        }
      }}
      onPointerUp={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          pickAt(event, event.currentTarget);
        onRelease?.();
      }}
    >
      {props.children}
    </div>
  );
}
