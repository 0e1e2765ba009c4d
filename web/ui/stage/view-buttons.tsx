import type { PlaneName } from "../../engine/solution.ts";
import { toField } from "../../scene/box.ts";
import { lookingAlong } from "../../scene/camera.ts";
import { IconButton } from "../kit/icon.tsx";
import { isDrawable } from "./pictures/sketch.ts";
import type { StageState } from "./stage-state.ts";

const resetIcon = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M12 9.5a2.5 2.5 0 1 0 .01 0";
const eyeIcon =
  "M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.3a2.7 2.7 0 1 0 .01 0";

/** Turns to see the selected plane edge-on or, with none selected, the last one that is drawn. */
function LookAlong({ state }: { state: StageState }) {
  const shown = state.shown.value;
  if (shown?.space !== "data" || shown.box.dimensions < 3) return null;
  const { focus, planes, experiment } = shown.solution;
  const name: PlaneName | undefined =
    focus?.subject ?? experiment.solvers.findLast((solver) => isDrawable(planes[solver]));
  const plane = focus?.frame ? focus.frame.drawn.after : name && planes[name];
  const t = state.lab.t.value;
  const look = () => {
    if (!isDrawable(plane)) return;
    state.flyTo(lookingAlong(toField(shown.box, plane).w, state.camera.value));
  };
  const label = t("scene.lookAlong");
  return <IconButton path={eyeIcon} label={label} onClick={look} disabled={!isDrawable(plane)} />;
}

export function ViewButtons({ state }: { state: StageState }) {
  const label = state.lab.t.value("scene.reset");
  return (
    <>
      <IconButton path={resetIcon} label={label} onClick={() => state.resetView()} />
      <LookAlong state={state} />
    </>
  );
}
