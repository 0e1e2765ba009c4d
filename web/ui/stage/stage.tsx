import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { featureCount } from "../../experiment/experiment.ts";
import { lazy } from "../kit/lazy.tsx";
import { useLab } from "../lab/context.ts";
import { Legend } from "./legend.tsx";
import { PointCard } from "./point-card.tsx";
import { SceneView } from "./scene-view.tsx";
import css from "./stage.css?inline";
import { StageState } from "./stage-state.ts";
import { ViewButtons } from "./view-buttons.tsx";

const tools = () => import("./tools/tools.tsx");
const Nothing = () => null;
const ToolButtons = lazy(() => tools().then((m) => m.ToolButtons), Nothing);
const ToolOverlay = lazy(() => tools().then((m) => m.ToolOverlay), Nothing);
const ToolBar = lazy(() => tools().then((m) => m.ToolBar));
const ProjectionBar = lazy(() => import("./projection-bar.tsx").then((m) => m.ProjectionBar));

function Captions({ state }: { state: StageState }) {
  return <Legend drawing={state.drawings.value[0]} label={state.lab.t.value("scene.legend")} />;
}

function Notes({ state }: { state: StageState }) {
  const notes = state.drawings.value[0]?.notes ?? [];
  const room = useRef<HTMLDivElement>(null);
  const { now, atRest } = state.allowance.value;
  // A note that comes and goes with a motion lies over the scene, which must not change its size.
  const height = now < atRest && room.current ? getComputedStyle(room.current).height : "";
  return (
    <div ref={room} class="stage-notes" style={{ height }}>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </div>
  );
}

/** The scene with its legend and tools. It fills the box that it is given. */
export function Stage() {
  const lab = useLab();
  const state = useMemo(() => new StageState(lab), [lab]);
  useLayoutEffect(() => state.start(), [state]);
  const hasTools = lab.shows("tools");
  return (
    <div class="stage">
      <Captions state={state} />
      <div class="stage-floor">
        <SceneView state={state} />
        {hasTools && <ToolOverlay state={state} />}
        <PointCard state={state} />
        <div class="stage-buttons">
          <ViewButtons state={state} />
          {hasTools && <ToolButtons state={state} />}
        </div>
      </div>
      <Notes state={state} />
      {featureCount(lab.experiment.value) > 3 && <ProjectionBar state={state} />}
      {hasTools && <ToolBar state={state} />}
      <style>{css}</style>
    </div>
  );
}
