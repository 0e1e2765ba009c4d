import {
  ImGui,
  ImGuiInputTextFlags,
  ImGuiMouseCursor,
  ImGuiSliderFlags,
  ImGuiStyleVar,
} from "@mori2003/jsimgui";
import {
  type Control,
  type Slider,
  sliderPosition,
  sliderValue,
} from "../../experiment/controls.ts";
import { type Frame, itemBox, place, vec } from "./frame.ts";
import { type Colour, hairline, paint, unseen, withColours } from "./style.ts";

const longestText = 64;
/** Dear ImGui keeps a slider's grab this many pixels inside its frame. */
const grabInset = 2;

/** The value, at the right end of the current line, in a field that can be typed into. */
export function valueField(frame: Frame, { key, text }: Control): void {
  const { lab, em } = frame;
  const padding = ImGui.GetStyle().FramePadding.x;
  const start = ImGui.GetCursorPosX();
  const room = ImGui.GetContentRegionAvail().x;
  // The bindings' CalcTextSize reads past the end of its text.
  unseen(() => ImGui.Text(text));
  const textWidth = ImGui.GetItemRectSize().x;
  ImGui.SameLine();
  const width = Math.round(Math.min(room, Math.max(5.2 * em, textWidth + 2 * padding)));
  ImGui.SetCursorPosX(start + room - width);
  ImGui.SetNextItemWidth(width);

  // Dear ImGui cannot align a field's text, so at rest the padding pushes it to the right.
  const draft = frame.drafts.get(key);
  const indent = draft === undefined ? Math.max(padding, width - padding - textWidth) : padding;
  const typed: [string] = [draft ?? text];
  ImGui.PushStyleVarX(ImGuiStyleVar.FramePadding, Math.floor(indent));
  withColours(frame, draft === undefined ? { FrameBg: "field", Border: "none" } : {}, () =>
    ImGui.InputText("##field", typed, longestText, ImGuiInputTextFlags.AutoSelectAll),
  );
  ImGui.PopStyleVar();
  place(frame, `${key}.field`);

  if (ImGui.IsItemDeactivatedAfterEdit()) lab.set(key, typed[0]);
  if (ImGui.IsItemActive()) {
    frame.drafts.set(key, typed[0]);
    outline(frame, "accent", 2);
  } else {
    frame.drafts.delete(key);
    if (ImGui.IsItemHovered()) outline(frame, "edge", 1);
  }
}

function outline(frame: Frame, colour: Colour, weight: number): void {
  const { left, top, right, bottom } = itemBox();
  ImGui.GetWindowDrawList().AddRect(
    vec(left, top),
    vec(right, bottom),
    paint(frame, colour),
    ImGui.GetStyle().FrameRounding,
    weight * hairline(),
  );
}

/** Dear ImGui's slider does the dragging, unseen, under the track and thumb of kit.css. */
export function track(frame: Frame, { key, text }: Control, slider: Slider): void {
  const { lab, em } = frame;
  const radius = Math.round(0.55 * em);
  const position: [number] = [sliderPosition(slider, Number(text))];

  ImGui.SetNextItemWidth(ImGui.GetContentRegionAvail().x);
  ImGui.PushStyleVar(ImGuiStyleVar.GrabMinSize, 2 * (radius - grabInset));
  const flags = ImGuiSliderFlags.NoInput | ImGuiSliderFlags.NoRoundToFormat;
  const moved = unseen(() => ImGui.SliderFloat("##slider", position, 0, 1, "", flags));
  ImGui.PopStyleVar();
  place(frame, `${key}.slider`);

  const value = moved ? sliderValue(key, slider, position[0]) : Number(text);
  if (moved) lab.set(key, String(value), key);
  if (ImGui.IsItemDeactivated()) lab.endGesture();
  drawTrack(frame, sliderPosition(slider, value), radius);
}

function drawTrack(frame: Frame, position: number, radius: number): void {
  const { left, right, middle } = itemBox();
  const list = ImGui.GetWindowDrawList();
  const thickness = Math.round(0.3 * frame.em);
  const top = Math.round(middle - thickness / 2);
  const thumb = vec(left + radius + position * (right - left - 2 * radius), top + thickness / 2);
  const bar = (end: number, colour: Colour) =>
    list.AddRectFilled(vec(left, top), vec(end, top + thickness), paint(frame, colour), thickness);

  if (ImGui.IsItemHovered() || ImGui.IsItemActive()) {
    ImGui.SetMouseCursor(ImGuiMouseCursor.Hand);
    list.AddCircleFilled(thumb, 1.6 * radius, paint(frame, "accent-soft"));
  }
  bar(right, "line");
  bar(thumb.x, "accent");
  // Opaque even when dimmed, or the track would show through the thumb.
  ImGui.PushStyleVar(ImGuiStyleVar.Alpha, 1);
  const surface = paint(frame, "surface");
  ImGui.PopStyleVar();
  list.AddCircleFilled(thumb, radius - 0.5, surface);
  list.AddCircleFilled(thumb, radius, paint(frame, "accent"));
  list.AddCircleFilled(thumb, radius - 0.2 * frame.em, surface);
}
