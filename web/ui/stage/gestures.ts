import { zoomed } from "../../scene/camera.ts";
import { dragged, type Pixel } from "../../scene/lens.ts";
import type { StageState } from "./stage-state.ts";

/** A drag that a tool has taken for itself. */
export interface Grab {
  move(pixel: Pixel): void;
  end(): void;
}

export interface Tool {
  /** `row` is the point under the pointer, if any. */
  grab(pixel: Pixel, row: number | null): Grab | null;
  tap(pixel: Pixel, row: number | null, byTouch: boolean): void;
  /** Whether it used the key. */
  key(event: KeyboardEvent): boolean;
}

/** A press that moves no farther than this is a tap. */
const tapPixels = 4;
const wheelRestMilliseconds = 200;

const distance = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const slopOf = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? 16 : 5);

function drag(state: StageState, by: Pixel): void {
  const [shot] = state.shots.value;
  if (shot) state.steer(dragged(shot.lens, state.camera.value, by));
}

const zoom = (state: StageState, factor: number) => state.steer(zoomed(state.camera.value, factor));

export function listenToPointers(view: HTMLElement, state: StageState, signal: AbortSignal): void {
  const pointers = new Map<number, Pixel>();
  let press: { at: Pixel; row: number | null; grab: Grab | null; moved: boolean } | null = null;
  // Offsets are in the view's own pixels, even where a slide deck scales it.
  const pixelOf = (event: PointerEvent): Pixel => [event.offsetX, event.offsetY];

  const onDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const at = pixelOf(event);
    view.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    press?.grab?.end();
    const row = pointers.size === 1 ? state.rowAt(at, slopOf(event)) : null;
    press = { at, row, grab: state.tool.value?.grab(at, row) ?? null, moved: pointers.size > 1 };
  };

  const onMove = (event: PointerEvent) => {
    const [now, last] = [pixelOf(event), pointers.get(event.pointerId)];
    if (!last || !press) {
      state.inspected.value = state.rowAt(now, slopOf(event));
      return;
    }
    press.moved ||= distance(now, press.at) > tapPixels;
    if (!press.moved) return;
    state.inspected.value = null;
    pointers.set(event.pointerId, now);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press.grab) return press.grab.move(now);
    drag(state, [(now[0] - last[0]) / pointers.size, (now[1] - last[1]) / pointers.size]);
    if (other) zoom(state, (distance(now, other) + 1) / (distance(last, other) + 1));
  };

  const onEnd = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0 || !press) return;
    press.grab?.end();
    if (event.type === "pointerup" && !press.moved) {
      state.inspected.value = press.row;
      state.tool.value?.tap(press.at, press.row, event.pointerType === "touch");
    }
    press = null;
    // A touch that the browser took over was a scroll, and should not have turned anything.
    if (event.type === "pointercancel") state.steer(null);
    state.settle();
  };

  const onLeave = ({ pointerType }: PointerEvent) => {
    if (pointerType !== "touch") state.inspected.value = null;
  };

  // The style lets one finger scroll the page. A pinch or a dragged point must stop that.
  const onTouchMove = (event: TouchEvent) => {
    if (event.cancelable && (pointers.size > 1 || press?.grab)) event.preventDefault();
  };

  view.addEventListener("pointerdown", onDown, { signal });
  view.addEventListener("pointermove", onMove, { signal });
  view.addEventListener("pointerup", onEnd, { signal });
  view.addEventListener("pointercancel", onEnd, { signal });
  view.addEventListener("pointerleave", onLeave, { signal });
  view.addEventListener("touchmove", onTouchMove, { signal, passive: false });
}

/** `onPassed` is called when the wheel is left to scroll the page. */
export function listenToWheel(
  view: HTMLElement,
  state: StageState,
  onPassed: () => void,
  signal: AbortSignal,
): void {
  let rest: ReturnType<typeof setTimeout> | undefined;
  const onWheel = (event: WheelEvent) => {
    // A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const asked = event.ctrlKey || event.metaKey;
    if (state.lab.yieldsScrolling.value && !asked) return onPassed();
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(
      state,
      Math.exp(-Math.sign(pixels) * Math.min(Math.abs(pixels) * (asked ? 0.01 : 0.002), 0.15)),
    );
    clearTimeout(rest);
    rest = setTimeout(() => state.settle(), wheelRestMilliseconds);
  };
  view.addEventListener("wheel", onWheel, { signal, passive: false });
  signal.addEventListener("abort", () => clearTimeout(rest));
}

/** Right and down. */
export const arrowKeys: Record<string, Pixel | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The drawn row after or before `row`, going round. */
export function neighbourRow(state: StageState, row: number | null, step: 1 | -1): number | null {
  const rows = [...(state.drawings.value[0]?.rows.keys() ?? [])].sort((a, b) => step * (a - b));
  return rows.find((other) => row !== null && step * (other - row) > 0) ?? rows[0] ?? null;
}

function answerKey(state: StageState, { key }: KeyboardEvent): boolean {
  const arrow = arrowKeys[key];
  const { inspected } = state;
  if (arrow) {
    // In 3D the keys turn the box as a drag would. In a flat picture they move the window.
    const pixels = state.shots.value[0]?.lens.flat ? -40 : 12.5;
    drag(state, [arrow[0] * pixels, arrow[1] * pixels]);
  } else if (key === "+" || key === "=") zoom(state, 1.2);
  else if (key === "-") zoom(state, 1 / 1.2);
  else if (key === "0") state.resetView();
  else if (key === "n" || key === "p") {
    inspected.value = neighbourRow(state, inspected.value, key === "n" ? 1 : -1);
  } else if (key === "Escape" && inspected.value !== null) inspected.value = null;
  else return false;
  state.settle();
  return true;
}

export function listenToKeys(view: HTMLElement, state: StageState, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!state.tool.value?.key(event) && !answerKey(state, event)) return;
    event.preventDefault();
    // A slide deck around the element would turn its page on the same keys.
    event.stopPropagation();
  };
  view.addEventListener("keydown", onKey, { signal });
}
