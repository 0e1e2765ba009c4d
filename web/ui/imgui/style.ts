import { ImGui, ImGuiCol, type ImGuiStyle, ImGuiStyleVar, ImVec4 } from "@mori2003/jsimgui";
import type { Palette } from "../theme.ts";
import { type Frame, fontSize, vec } from "./frame.ts";

export type Colour = keyof Palette | "none" | "selection";

const roles: Partial<Record<keyof typeof ImGuiCol, Colour>> = {
  Text: "ink",
  TextDisabled: "muted",
  TextSelectedBg: "selection",
  InputTextCursor: "ink",
  WindowBg: "surface",
  PopupBg: "surface",
  Border: "edge",
  FrameBg: "surface",
  FrameBgHovered: "field",
  FrameBgActive: "field",
  CheckMark: "on-accent",
  CheckboxSelectedBg: "accent",
  Header: "accent-soft",
  HeaderHovered: "field",
  HeaderActive: "field",
};

function rgba(frame: Frame, colour: Colour): ImVec4 {
  if (colour === "none") return new ImVec4(0, 0, 0, 0);
  if (colour === "selection") return { ...rgba(frame, "accent"), w: 0.3 };
  const hex = frame.lab.palette.value[colour];
  const channel = (start: number) => Number.parseInt(hex.slice(start, start + 2), 16) / 255;
  return new ImVec4(channel(1), channel(3), channel(5), 1);
}

/** A palette colour for a draw list, dimmed where the widget is disabled. */
export const paint = (frame: Frame, colour: Colour) => ImGui.GetColorU32ImVec4(rgba(frame, colour));

export function withColours<T>(frame: Frame, colours: typeof roles, draw: () => T): T {
  const entries = Object.entries(colours) as [keyof typeof ImGuiCol, Colour][];
  for (const [role, colour] of entries) {
    ImGui.PushStyleColorImVec4(ImGuiCol[role], rgba(frame, colour));
  }
  const result = draw();
  ImGui.PopStyleColor(entries.length);
  return result;
}

export const withTheme = <T>(frame: Frame, draw: () => T) => withColours(frame, roles, draw);

export function withFont(
  frame: Frame,
  weight: "regular" | "strong",
  size: number,
  draw: () => void,
) {
  ImGui.PushFontFloat(frame.fonts[weight], fontSize(size * frame.em));
  draw();
  ImGui.PopFont();
}

/** Widgets behave as ever, and paint nothing: the caller paints over them. */
export function unseen<T>(draw: () => T): T {
  ImGui.PushStyleVar(ImGuiStyleVar.Alpha, 0);
  const result = draw();
  ImGui.PopStyleVar();
  return result;
}

/** One CSS pixel, as browsers round a border. */
export const hairline = () => Math.max(1, Math.floor(devicePixelRatio));

/** The measures of kit.css, in whole device pixels. */
export function applyStyle({ em }: Frame): void {
  const size = (ems: number) => Math.round(ems * em);
  const pair = (x: number, y: number) => vec(size(x), size(y));
  Object.assign(ImGui.GetStyle(), {
    FontSizeBase: fontSize(em),
    DisabledAlpha: 0.45,
    WindowPadding: pair(1.15, 0),
    WindowBorderSize: 0,
    PopupRounding: size(0.55),
    PopupBorderSize: hairline(),
    FramePadding: pair(0.55, 0.36),
    FrameRounding: size(0.5),
    FrameBorderSize: hairline(),
    ItemSpacing: vec(size(0.55), 0),
    ItemInnerSpacing: pair(0.6, 0),
    CircleTessellationMaxError: 0.05,
  } satisfies Partial<ImGuiStyle>);
}
