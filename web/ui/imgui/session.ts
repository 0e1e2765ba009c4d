import { ImGui, ImGuiMouseCursor } from "@mori2003/jsimgui";
import { computed } from "@preact/signals";
import { controlsFor } from "../../experiment/controls.ts";
import type { Lab } from "../lab/lab.ts";
import type { Frame, OpenSections } from "./frame.ts";
import { forwardKeyboard } from "./keyboard.ts";
import { drawPanel } from "./panel.ts";
import { forwardPointer } from "./pointer.ts";
import { Runtime } from "./runtime.ts";
import { applyStyle } from "./style.ts";

/** Dear ImGui lays some things out from the frame before, so a change takes a few to settle. */
const settlingFrames = 3;

const cursors = new Map<ImGuiMouseCursor, string>([
  [ImGuiMouseCursor.TextInput, "text"],
  [ImGuiMouseCursor.Hand, "pointer"],
]);

interface Session {
  /** The browser scrolls this, with its own bar, wheel and touch, and the drawing follows. */
  scroller: HTMLElement;
  lab: Lab;
  openSections: OpenSections;
  /** Ends the session, and frees all that it holds. */
  signal: AbortSignal;
  onFailure(error: unknown): void;
}

/** Runs the panel on a canvas. It draws only after input, or a change to what it shows. */
export async function runPanel(canvas: HTMLCanvasElement, session: Session): Promise<void> {
  const { scroller, lab, openSections, signal, onFailure } = session;
  const onEnd = (action: () => void) => signal.addEventListener("abort", action);

  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl) throw new Error("WebGL 2 is not available.");
  // Browsers keep few contexts, and would sooner drop the scene's than collect this one.
  onEnd(() => gl.getExtension("WEBGL_lose_context")?.loseContext());
  const runtime = await Runtime.start(gl, lab.language.peek());
  if (signal.aborted) return runtime.dispose();

  const controls = computed(() => controlsFor(lab.experiment.value, lab.t.value));
  const drafts = new Map<string, string>();
  let framesLeft = 0;
  let request = 0;

  const render = () => {
    if (signal.aborted || gl.isContextLost() || !fitToScreen(canvas)) return;
    const em = Number.parseFloat(getComputedStyle(canvas).fontSize) * devicePixelRatio;
    const frame: Frame = { lab, openSections, drafts, em, fonts: runtime.fonts, places: {} };
    try {
      runtime.frame(
        () => applyStyle(frame),
        () => {
          const overflow = drawPanel(frame, controls.value, scroller.scrollTop * devicePixelRatio);
          scroller.style.setProperty("--overflow", `${overflow / devicePixelRatio}px`);
        },
      );
    } catch (error) {
      if (!gl.isContextLost()) onFailure(error);
      return;
    }
    canvas.style.cursor = cursors.get(ImGui.GetMouseCursor()) ?? "";
    canvas.dataset.places = JSON.stringify(frame.places);
  };
  const tick = () => {
    request = --framesLeft > 0 ? requestAnimationFrame(tick) : 0;
    render();
  };
  const wake = () => {
    framesLeft = settlingFrames;
    if (!signal.aborted) request ||= requestAnimationFrame(tick);
  };
  const step = () => {
    render();
    wake();
  };

  const target = { io: runtime.io, step, wake };
  forwardPointer(canvas, target, signal);
  forwardKeyboard(canvas, target, signal);
  scroller.addEventListener("scroll", wake, { signal });
  watchPixelRatio(wake, signal);
  const resizes = new ResizeObserver(wake);
  resizes.observe(canvas);
  // As text, so that a move of the camera or the timeline is no change.
  const shown = computed(() =>
    JSON.stringify([controls.value, lab.theme.value, lab.projector.value]),
  );
  onEnd(shown.subscribe(wake));
  onEnd(() => {
    cancelAnimationFrame(request);
    resizes.disconnect();
    runtime.dispose();
    lab.endGesture();
  });
}

/** Gives the canvas exactly the device pixels that it covers. False if it covers none. */
function fitToScreen(canvas: HTMLCanvasElement): boolean {
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  const snap = (position: number) => Math.round(position * devicePixelRatio);
  const [width, height] = [snap(right) - snap(left), snap(bottom) - snap(top)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return width > 0 && height > 0;
}

/** Zooming, or moving to another screen, can change the ratio and leave the CSS size as it was. */
function watchPixelRatio(onChange: () => void, signal: AbortSignal): void {
  const changed = () => {
    onChange();
    watchPixelRatio(onChange, signal);
  };
  const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  current.addEventListener("change", changed, { signal, once: true });
}
