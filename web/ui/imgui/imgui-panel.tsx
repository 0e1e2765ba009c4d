import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLab } from "../lab/context.ts";
import type { OpenSections } from "./frame.ts";
import css from "./imgui-panel.css?inline";
import { runPanel } from "./session.ts";

const restoreMilliseconds = 3000;

/** The controls in Dear ImGui. Keyboards and screen readers are served by web/ui/controls. */
export function ImguiPanel({ onFailure }: { onFailure(error: unknown): void }) {
  const lab = useLab();
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [openSections] = useState<OpenSections>({});
  const [restorations, setRestorations] = useState(0);
  // Another font or a restored context starts afresh, on a new canvas.
  const life = `${lab.language.value} ${restorations}`;

  useLayoutEffect(() => {
    if (!canvas.current || !scroller.current) return;
    const ending = new AbortController();
    const { signal } = ending;
    const fail = (error: unknown) => {
      if (!signal.aborted) onFailure(error);
      ending.abort();
    };
    const awaitRestoration = (event: Event) => {
      event.preventDefault();
      setTimeout(() => fail(new Error("The WebGL context stayed lost.")), restoreMilliseconds);
    };
    const restart = () => setRestorations(restorations + 1);
    canvas.current.addEventListener("webglcontextlost", awaitRestoration, { signal });
    canvas.current.addEventListener("webglcontextrestored", restart, { signal });
    const session = { scroller: scroller.current, lab, openSections, signal, onFailure: fail };
    runPanel(canvas.current, session).catch(fail);
    return () => ending.abort();
  }, [life]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too.
    <div class="imgui-panel" ref={scroller} tabIndex={0}>
      <style>{css}</style>
      <div>
        <canvas
          key={life}
          ref={canvas}
          tabIndex={-1}
          role="img"
          aria-label={lab.t.value("app.imguiPanel")}
        />
      </div>
    </div>
  );
}
