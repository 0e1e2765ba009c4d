import { effect, type Signal } from "@preact/signals";
import { paint } from "../../scene/paint.ts";
import { type Renderer, sharedRenderer, shareRenderer } from "../../scene/renderer.ts";
import type { StageState } from "./stage-state.ts";

export type Graphics = "working" | "missing" | "lost";

/** Beyond this, finer pixels cost much and show nothing. */
const finestRatio = 3;

export function paintStage(
  context: CanvasRenderingContext2D,
  renderer: Renderer,
  state: StageState,
  font: string,
): void {
  const shots = state.shots.value;
  for (const shot of shots) paint(context, renderer, shot, font);
  const [, inset] = shots;
  if (!inset) return;
  const { frame, style } = inset;
  context.font = `600 ${0.92 * style.textSize}px ${font}`;
  context.fillStyle = style.muted;
  context.fillText(
    state.lab.t.value("scene.inset"),
    frame.left,
    frame.top + frame.height + 1.2 * style.textSize,
  );
}

/** Keeps a canvas showing the stage: at most one painting a frame, and none unless needed. */
export function keepPainted(
  canvas: HTMLCanvasElement,
  state: StageState,
  graphics: Signal<Graphics>,
  signal: AbortSignal,
): void {
  let frame = 0;

  const paintNow = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const context = canvas.getContext("2d");
    if (!context || !state.lab.visible.peek() || state.shots.peek().length === 0) return;
    const renderer = sharedRenderer();
    graphics.value = typeof renderer === "string" ? renderer : "working";
    if (typeof renderer === "string") return;

    const { width, height } = state.size.peek();
    // A slide deck may scale the element up.
    const magnified = Math.max(canvas.getBoundingClientRect().width / width, 1);
    const ratio = Math.min(devicePixelRatio * magnified, finestRatio);
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    const began = performance.now();
    paintStage(context, renderer, state, getComputedStyle(canvas).fontFamily);
    state.painted(performance.now() - began);
  };
  const ask = () => {
    frame ||= requestAnimationFrame(paintNow);
  };

  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { signal, once: true });
    ask();
  };
  watchRatio();
  document.fonts.addEventListener("loadingdone", ask, { signal });
  canvas.addEventListener("contextrestored", ask, { signal });

  // Painting at once keeps the old picture from being seen stretched for a frame.
  const sizes = new ResizeObserver(([entry]) => {
    if (!entry) return;
    state.size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    paintNow();
  });
  sizes.observe(canvas);
  const release = shareRenderer(ask);
  const stop = effect(() => {
    if (state.lab.visible.value && state.shots.value.length > 0) ask();
  });

  signal.addEventListener("abort", () => {
    stop();
    sizes.disconnect();
    release();
    cancelAnimationFrame(frame);
  });
}
