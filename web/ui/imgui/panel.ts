import {
  ImGui,
  ImGuiCond,
  ImGuiHoveredFlags,
  ImGuiMouseCursor,
  ImGuiStyleVar,
  ImGuiWindowFlags,
} from "@mori2003/jsimgui";
import type { Control } from "../../experiment/controls.ts";
import { type Section, sections } from "../../experiment/parameters.ts";
import { checklist, select, toggle } from "./choices.ts";
import { type Frame, itemBox, place, vec } from "./frame.ts";
import { chevron, gap, rule } from "./marks.ts";
import { track, valueField } from "./slider.ts";
import { unseen, withColours, withFont, withTheme } from "./style.ts";

const fixed =
  ImGuiWindowFlags.NoDecoration | ImGuiWindowFlags.NoMove | ImGuiWindowFlags.NoScrollWithMouse;

/** Returns how much taller the controls are than the canvas. */
export function drawPanel(frame: Frame, controls: Control[], scrolled: number): number {
  return withTheme(frame, () => {
    ImGui.SetNextWindowPos(vec(0, 0));
    ImGui.SetNextWindowSize(ImGui.GetIO().DisplaySize);
    ImGui.SetNextWindowScroll(vec(0, scrolled));
    ImGui.Begin("controls", null, fixed);
    gap(frame, 1);
    for (const section of sections) {
      const members = controls.filter((control) => control.section === section);
      if (members.length > 0) drawSection(frame, section, members);
    }
    const overflow = ImGui.GetScrollMaxY();
    ImGui.End();
    return overflow;
  });
}

function drawSection(frame: Frame, section: Section, members: Control[]): void {
  const main = section === "main";
  if (!main && !header(frame, section)) return;
  for (const control of members) {
    drawControl(frame, control);
    gap(frame, main ? 1.15 : 0.5);
  }
  if (!main) gap(frame, 0.5);
}

function drawControl(frame: Frame, control: Control): void {
  ImGui.PushID(control.key);
  ImGui.BeginDisabled(!control.enabled);
  ImGui.BeginGroup();
  drawWidget(frame, control);
  ImGui.EndGroup();
  if (control.section === "main") {
    // A slider's track brings its own space below.
    if (control.widget.kind !== "slider") gap(frame, 0.4);
    helpLine(frame, control.help);
  } else helpTooltip(frame, control.help);
  ImGui.EndDisabled();
  ImGui.PopID();
}

function drawWidget(frame: Frame, control: Control): void {
  const { widget, section, label } = control;
  const caption = () => {
    ImGui.AlignTextToFramePadding();
    withFont(frame, section === "main" ? "strong" : "regular", 1, () => ImGui.Text(label));
  };
  switch (widget.kind) {
    case "slider":
      caption();
      ImGui.SameLine();
      valueField(frame, control);
      track(frame, control, widget);
      break;
    case "select":
      caption();
      select(frame, control);
      break;
    case "toggle":
      toggle(frame, control);
      break;
    case "checklist":
      checklist(frame, control);
  }
}

/** Whether the section is open. */
function header(frame: Frame, section: Section): boolean {
  const { em, lab, openSections } = frame;
  const left = ImGui.GetCursorPosX();
  const right = left + ImGui.GetContentRegionAvail().x;
  rule(frame);
  ImGui.SetNextItemOpen(openSections[section] ?? false);
  ImGui.PushStyleVarY(ImGuiStyleVar.FramePadding, Math.round(0.9 * em));
  const open = unseen(() => ImGui.CollapsingHeader(section));
  ImGui.PopStyleVar();
  openSections[section] = open;
  place(frame, `section.${section}`);

  const hovered = ImGui.IsItemHovered();
  if (hovered) ImGui.SetMouseCursor(ImGuiMouseCursor.Hand);
  chevron(frame, right - 0.4 * em, itemBox().middle, open ? "down" : "right");
  ImGui.SameLine(left);
  withColours(frame, { Text: hovered ? "accent" : "ink" }, () =>
    withFont(frame, "strong", 1, () => ImGui.Text(lab.t.value(`section.${section}`))),
  );
  return open;
}

function helpLine(frame: Frame, help: string): void {
  withColours(frame, { Text: "muted" }, () =>
    withFont(frame, "regular", 0.86, () => ImGui.TextWrapped(help)),
  );
}

/** As wide as the last widget and clear of it, since it cannot leave the canvas. */
function helpTooltip(frame: Frame, help: string): void {
  if (ImGui.IsAnyItemActive() || !ImGui.IsItemHovered(ImGuiHoveredFlags.ForTooltip)) return;
  const { em } = frame;
  const { left, top, bottom } = itemBox();
  const above = bottom + 6 * em > ImGui.GetIO().DisplaySize.y;
  const corner = vec(left, above ? top - 0.3 * em : bottom + 0.3 * em);
  ImGui.SetNextWindowPos(corner, ImGuiCond.Always, vec(0, above ? 1 : 0));
  ImGui.SetNextWindowSize(vec(ImGui.GetContentRegionAvail().x, 0));
  ImGui.PushStyleVarImVec2(ImGuiStyleVar.WindowPadding, vec(0.75 * em, 0.6 * em));
  ImGui.PushStyleVar(ImGuiStyleVar.WindowRounding, 0.5 * em);
  withColours(frame, { PopupBg: "ink", Text: "surface", Border: "none" }, () => {
    if (!ImGui.BeginTooltip()) return;
    withFont(frame, "regular", 0.86, () => ImGui.TextWrapped(help));
    ImGui.EndTooltip();
  });
  ImGui.PopStyleVar(2);
}
