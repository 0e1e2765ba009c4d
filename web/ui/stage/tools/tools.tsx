import { useLayoutEffect } from "preact/hooks";
import { featureCount } from "../../../experiment/experiment.ts";
import { isLearner } from "../../../experiment/solvers.ts";
import { IconButton } from "../../kit/icon.tsx";
import type { StageState } from "../stage-state.ts";
import { EditBar, EditCursor } from "./edit-bar.tsx";
import { Editor } from "./editor.ts";
import { PlaneHandles } from "./plane-handles.tsx";
import css from "./tools.css?inline";
import { firstPlane } from "./your-plane.ts";

const pencilIcon = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const planeIcon = "M2.5 19l5-8h14l-5 8zM12 15V4M9.5 6.5L12 4l2.5 2.5";
const coneIcon = "M12 21L5 7M12 21l7-14M5 6.5a7 2.8 0 1 0 14 0 7 2.8 0 1 0-14 0";

type Props = { state: StageState };

export function ToolButtons({ state }: Props) {
  const { lab, editing } = state;
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const { plane, selected, solvers } = experiment;
  const canShowWeights = featureCount(experiment) === 2;
  const showsWeights = canShowWeights && experiment.space === "weights";

  const toggleEditing = () => {
    editing.value = !editing.value;
  };
  const togglePlane = () => {
    const [shown, [shot]] = [state.shown.value, state.shots.value];
    if (selected === "yours") lab.change({ selected: null });
    else if (shown && shot) {
      lab.change({
        plane: plane ?? firstPlane(shown.solution, shown.box, shot.lens),
        selected: "yours",
      });
    }
  };
  const toggleWeights = () => {
    if (showsWeights) return void lab.change({ space: "data" });
    const learner = isLearner(selected) ? selected : solvers.find(isLearner);
    lab.change({ space: "weights", selected: learner ?? selected });
  };

  return (
    <>
      <IconButton
        path={pencilIcon}
        label={t("scene.edit")}
        pressed={editing.value}
        disabled={showsWeights}
        onClick={toggleEditing}
      />
      <IconButton
        path={planeIcon}
        label={t("scene.yourPlane")}
        pressed={selected === "yours"}
        disabled={showsWeights}
        onClick={togglePlane}
      />
      {canShowWeights && (
        <IconButton
          path={coneIcon}
          label={t("scene.weightSpace")}
          pressed={showsWeights}
          onClick={toggleWeights}
        />
      )}
    </>
  );
}

function Editing({ state }: Props) {
  useLayoutEffect(() => {
    const editor = new Editor(state);
    state.tool.value = editor;
    const stop = state.lab.experiment.subscribe(({ points }) => editor.follow(points));
    return () => {
      stop();
      state.tool.value = null;
    };
  }, [state]);
  const tool = state.tool.value;
  return tool instanceof Editor ? <EditCursor editor={tool} /> : null;
}

export function ToolOverlay({ state }: Props) {
  const { editing, lab } = state;
  const shown = state.shown.value;
  const view = shown?.solution.view;
  const showsWeights = shown?.space === "weights";
  useLayoutEffect(() => {
    if (showsWeights) editing.value = false;
    else if (view?.labels.length === 0) editing.value = true;
  }, [view, showsWeights]);
  useLayoutEffect(
    () => () => {
      editing.value = false;
    },
    [],
  );
  return (
    <>
      {editing.value && <Editing state={state} />}
      {lab.experiment.value.selected === "yours" && <PlaneHandles state={state} />}
      <style>{css}</style>
    </>
  );
}

export function ToolBar({ state }: Props) {
  const tool = state.tool.value;
  return tool instanceof Editor ? <EditBar editor={tool} /> : null;
}
