import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { listenToKeys, listenToPointers, listenToWheel } from "./gestures.ts";
import { type Graphics, keepPainted } from "./painter.ts";
import type { StageState } from "./stage-state.ts";

const hintMilliseconds = 1500;

/** The canvas, and the gestures and keys that move its camera. */
export function SceneView({ state }: { state: StageState }) {
  const { lab } = state;
  const t = lab.t.value;
  const view = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const graphics = useSignal<Graphics>("working");
  const hinting = useSignal(false);

  useLayoutEffect(() => {
    if (!view.current || !canvas.current) return;
    const controller = new AbortController();
    const { signal } = controller;
    const hint = () => {
      hinting.value = true;
    };
    keepPainted(canvas.current, state, graphics, signal);
    listenToPointers(view.current, state, signal);
    listenToWheel(view.current, state, hint, signal);
    listenToKeys(view.current, state, signal);
    return () => controller.abort();
  }, [state]);

  useEffect(() => {
    if (!hinting.value) return;
    const timer = setTimeout(() => {
      hinting.value = false;
    }, hintMilliseconds);
    return () => clearTimeout(timer);
  }, [hinting.value]);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || graphics.value !== "working") return;
    lab.capture = async () =>
      (await import("./capture.ts")).capture(state, getComputedStyle(element).fontFamily);
    return () => {
      lab.capture = null;
    };
  }, [state, graphics.value]);

  const isFlat = (state.shown.value?.box.dimensions ?? 3) < 3;
  const keys = state.editing.value ? "scene.editKeys" : isFlat ? "scene.flatKeys" : "scene.keys";
  return (
    <>
      <div
        ref={view}
        class="stage-view"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the view takes keys of its own.
        tabIndex={0}
        aria-label={t("scene.label")}
        aria-describedby="stage-keys"
        data-yields={lab.yieldsScrolling.value}
        data-over-point={state.inspected.value !== null}
        data-editing={state.editing.value}
      >
        <canvas ref={canvas} />
      </div>
      <p id="stage-keys" class="stage-hint stage-keys">
        {t(keys)}
      </p>
      {hinting.value && <p class="stage-hint">{t("scene.zoomHint")}</p>}
      {graphics.value !== "working" && (
        <div class="stage-message">
          <p class="callout warning" role="status">
            {t(`scene.graphics.${graphics.value}`)}
          </p>
        </div>
      )}
    </>
  );
}
