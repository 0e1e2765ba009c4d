import { ImGui, ImVec2 } from "@mori2003/jsimgui";
import type { Section } from "../../experiment/parameters.ts";
import type { Lab } from "../lab/lab.ts";
import { type Fonts, interLineHeight } from "./runtime.ts";

export type OpenSections = Partial<Record<Section, boolean>>;

/** What every widget needs in order to draw itself. */
export interface Frame {
  lab: Lab;
  openSections: OpenSections;
  /** The text in the field that is being typed into, by its key. */
  drafts: Map<string, string>;
  fonts: Fonts;
  /** The page's font size in device pixels. All sizes derive from it. */
  em: number;
  /** Where each widget lies on the canvas, in CSS pixels, for programs that drive the page. */
  places: Record<string, { x: number; y: number; width: number; height: number }>;
}

export const vec = (x: number, y: number) => new ImVec2(x, y);

export const fontSize = (em: number) => Math.round(em * interLineHeight);

/** The box of the widget that was drawn last. */
export function itemBox() {
  const { x: left, y: top } = ImGui.GetItemRectMin();
  const { x: right, y: bottom } = ImGui.GetItemRectMax();
  return { left, top, right, bottom, middle: (top + bottom) / 2 };
}

/** Notes where the last widget lies. */
export function place({ places }: Frame, name: string): void {
  const { left, top, right, bottom } = itemBox();
  const css = (length: number) => length / devicePixelRatio;
  places[name] = { x: css(left), y: css(top), width: css(right - left), height: css(bottom - top) };
}
