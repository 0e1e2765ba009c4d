import { ImGui, ImGuiComboFlags, ImGuiKey, ImGuiStyleVar } from "@mori2003/jsimgui";
import { type Control, toggledText } from "../../experiment/controls.ts";
import { isPlaneName } from "../kit/swatch.tsx";
import { type Frame, itemBox, place, vec } from "./frame.ts";
import { chevron, gap, swatch } from "./marks.ts";
import { withColours } from "./style.ts";

/** Whether it was clicked. */
function checkbox(frame: Frame, label: string, ticked: boolean): boolean {
  const margin = Math.round(0.32 * frame.em);
  gap(frame, 0.32);
  ImGui.PushStyleVarY(ImGuiStyleVar.FramePadding, 0);
  ImGui.PushStyleVar(ImGuiStyleVar.FrameRounding, 0.25 * frame.em);
  // The margins take clicks too, which makes the small box a large enough target.
  ImGui.GetStyle().TouchExtraPadding = vec(0, margin);
  const clicked = withColours(frame, ticked ? { Border: "none" } : {}, () =>
    ImGui.Checkbox(label, [ticked]),
  );
  ImGui.GetStyle().TouchExtraPadding = vec(0, 0);
  ImGui.PopStyleVar(2);
  return clicked;
}

export function toggle(frame: Frame, { key, label, text }: Control): void {
  const ticked = text === "true";
  if (checkbox(frame, label, ticked)) frame.lab.set(key, String(!ticked));
  place(frame, key);
}

export function checklist(frame: Frame, control: Control): void {
  const ticked = control.text.split(",");
  const right = ImGui.GetCursorScreenPos().x + ImGui.GetContentRegionAvail().x;
  for (const { value, label } of control.options) {
    if (checkbox(frame, label, ticked.includes(value))) {
      frame.lab.set(control.key, toggledText(control, value));
    }
    place(frame, `${control.key}.${value}`);
    if (isPlaneName(value)) swatch(frame, value, right, itemBox().middle);
    gap(frame, 0.32);
  }
}

export function select(frame: Frame, control: Control): void {
  const { key, text, options } = control;
  const { em } = frame;
  const chosen = options.find((option) => option.value === text);
  ImGui.SetNextItemWidth(ImGui.GetContentRegionAvail().x);
  ImGui.PushStyleVarImVec2(ImGuiStyleVar.WindowPadding, vec(0, Math.round(0.6 * em)));
  const flags = ImGuiComboFlags.NoArrowButton | ImGuiComboFlags.HeightLargest;
  if (ImGui.BeginCombo("##select", chosen?.label ?? text, flags)) {
    optionList(frame, control);
    ImGui.EndCombo();
  }
  ImGui.PopStyleVar();
  place(frame, key);
  const { right, middle } = itemBox();
  chevron(frame, right - 0.9 * em, middle, "down");
}

function optionList(frame: Frame, { key, text, options }: Control): void {
  ImGui.PushStyleVarY(ImGuiStyleVar.ItemSpacing, Math.round(0.7 * frame.em));
  for (const { value, label } of options) {
    if (ImGui.Selectable(label, value === text)) frame.lab.set(key, value);
    place(frame, `${key}.${value}`);
  }
  ImGui.PopStyleVar();
  if (ImGui.IsKeyPressed(ImGuiKey._Escape)) ImGui.CloseCurrentPopup();
}
