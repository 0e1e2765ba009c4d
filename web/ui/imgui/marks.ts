import { ImGui } from "@mori2003/jsimgui";
import type { PlaneName } from "../../engine/solution.ts";
import { dashes } from "../theme.ts";
import { type Frame, vec } from "./frame.ts";
import { hairline, paint } from "./style.ts";

export const gap = ({ em }: Frame, ems: number) => ImGui.Dummy(vec(0, Math.round(ems * em)));

/** A line across the whole panel. */
export function rule(frame: Frame): void {
  const { y } = ImGui.GetCursorScreenPos();
  const end = vec(ImGui.GetWindowWidth(), y + hairline());
  ImGui.GetWindowDrawList().AddRectFilled(vec(0, y), end, paint(frame, "line"));
}

export function chevron(frame: Frame, x: number, y: number, pointing: "down" | "right"): void {
  const list = ImGui.GetWindowDrawList();
  const reach = 0.32 * frame.em;
  for (const across of [-reach, 0, reach]) {
    const along = reach / 2 - Math.abs(across);
    list.PathLineTo(pointing === "down" ? vec(x + across, y + along) : vec(x + along, y + across));
  }
  list.PathStroke(paint(frame, "muted"), 0.11 * frame.em);
}

/** A plane's colour and dash pattern, as kit/swatch.tsx draws them, ending at `right`. */
export function swatch(frame: Frame, name: PlaneName, right: number, y: number): void {
  const { em } = frame;
  const pattern = dashes[name];
  const top = Math.round(y - 0.11 * em);
  const bottom = top + Math.round(0.22 * em);
  for (let x = right - 1.7 * em, index = 0; x < right; index++) {
    const end = Math.min(right, x + 0.17 * em * (pattern[index % pattern.length] ?? Infinity));
    if (index % 2 === 0) {
      const corners = [vec(Math.round(x), top), vec(Math.round(end), bottom)] as const;
      ImGui.GetWindowDrawList().AddRectFilled(...corners, paint(frame, name));
    }
    x = end;
  }
}
