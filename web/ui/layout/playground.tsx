import { useEffect, useState } from "preact/hooks";
import { ControlPanel } from "../controls/control-panel.tsx";
import { lazy } from "../kit/lazy.tsx";
import { useLab } from "../lab/context.ts";
import { isDesktop } from "../lab/surroundings.ts";
import { Comparison } from "../table/comparison.tsx";
import css from "./playground.css?inline";
import { Tabs } from "./tabs.tsx";
import { TopBar } from "./top-bar.tsx";
import { Caption, LessonCard, Timeline, Viewport } from "./viewport.tsx";

const preferenceKey = "hyperplane-lab:standard-controls";

/** Storage throws in some frames and private windows. The choice then lasts until a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function ImguiUnavailable({ onFailure }: { onFailure(): void }) {
  useEffect(onFailure, []);
  return null;
}

const ImguiPanel = lazy<{ onFailure(): void }>(() =>
  import("../imgui/imgui-panel.tsx").then(
    (m) => m.ImguiPanel,
    () => ImguiUnavailable,
  ),
);

function useControlKind() {
  const [chosen, setChosen] = useState(
    () => withStorage((s) => s.getItem(preferenceKey)) === "true",
  );
  const [imguiFailed, setImguiFailed] = useState(false);
  // A one-file download leaves Dear ImGui out.
  const offered =
    isDesktop.value &&
    !imguiFailed &&
    !document.querySelector('script[type="text/hyperplane-lab"]');
  return {
    offered,
    standard: chosen || !offered,
    toggle() {
      withStorage((storage) => storage.setItem(preferenceKey, String(!chosen)));
      setChosen(!chosen);
    },
    fallBack: () => setImguiFailed(true),
  };
}

function Words() {
  const { title, note, lesson } = useLab().experiment.value;
  return (
    <>
      <Caption title={title} note={note} />
      {lesson && <LessonCard />}
    </>
  );
}

/** The full page. */
export function Playground() {
  const t = useLab().t.value;
  const controls = useControlKind();
  return (
    <div class="playground">
      <style>{css}</style>
      {/* First in the tab order, because Dear ImGui is invisible to a screen reader. */}
      {controls.offered && (
        <nav class="control-kind" aria-label={t("app.controlKind")}>
          <button type="button" aria-pressed={controls.standard} onClick={controls.toggle}>
            {t("app.standardControls")}
          </button>
        </nav>
      )}
      <TopBar />
      <main>
        <section class="card scene-column" aria-label={t("app.scene")}>
          <Words />
          <Viewport />
          <Timeline />
        </section>
        <section
          class={`card control-column ${controls.offered ? "switchable" : ""}`}
          aria-label={t("section.main")}
        >
          {controls.standard ? <ControlPanel /> : <ImguiPanel onFailure={controls.fallBack} />}
        </section>
        <section class="result-column" aria-label={t("app.results")}>
          <div class="card">
            <Comparison />
          </div>
          <div class="card">
            <Tabs />
          </div>
        </section>
      </main>
    </div>
  );
}
