import { ImGuiMouseButton } from "@mori2003/jsimgui";
import { type InputTarget, largestFloat } from "./runtime.ts";

const nowhere = -largestFloat;
/** Longer than Dear ImGui waits before it shows a tooltip. */
const restMilliseconds = 500;

const isSideways = (from: PointerEvent, to: PointerEvent) =>
  Math.abs(to.x - from.x) > Math.max(4, Math.abs(to.y - from.y));

export function forwardPointer(
  canvas: HTMLCanvasElement,
  { io, step, wake }: InputTarget,
  signal: AbortSignal,
): void {
  /** A finger that is down, and may yet turn out to be scrolling. */
  let undecided: PointerEvent | null = null;
  let restTimer: number | undefined;
  const move = ({ offsetX, offsetY }: PointerEvent) => {
    io.AddMousePosEvent(offsetX * devicePixelRatio, offsetY * devicePixelRatio);
    wake();
    clearTimeout(restTimer);
    restTimer = window.setTimeout(wake, restMilliseconds);
  };
  const setButton = (down: boolean) => {
    // The drag's last move must land while the button is still down.
    step();
    io.AddMouseButtonEvent(ImGuiMouseButton.Left, down);
    step();
  };
  const press = (event: PointerEvent) => {
    undecided = null;
    canvas.setPointerCapture(event.pointerId);
    setButton(true);
  };

  const onDown = (event: PointerEvent) => {
    if (event.button !== 0 || !event.isPrimary) return;
    move(event);
    if (event.pointerType === "mouse") press(event);
    else undecided = event;
  };
  const onMove = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    if (undecided && isSideways(undecided, event)) press(event);
    move(event);
  };
  const onUp = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    if (undecided && event.type === "pointerup") press(event);
    undecided = null;
    setButton(false);
  };
  const onLeave = () => {
    io.AddMousePosEvent(nowhere, nowhere);
    wake();
  };

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", onUp, { signal });
  canvas.addEventListener("pointerleave", onLeave, { signal });
}
