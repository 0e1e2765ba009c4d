import { english, type MessageKey } from "../messages/en/index.ts";
import type { Translate } from "../messages/translate.ts";
import type { Experiment } from "./experiment.ts";
import {
  type ControlKey,
  controlKeys,
  parameter,
  type Section,
  type Widget,
} from "./parameters.ts";

export type Slider = Extract<Widget, { kind: "slider" }>;

export interface Option {
  /** As a link spells it. */
  value: string;
  label: string;
}

/** All that a panel needs to draw one control. It reports back through `readSetting(key, text)`. */
export interface Control {
  key: ControlKey;
  section: Section;
  widget: Widget;
  label: string;
  help: string;
  /** The current value, as a link spells it. */
  text: string;
  options: Option[];
  /** False for a main slider that has no effect on this experiment. Other such controls are left out. */
  enabled: boolean;
}

const isMessageKey = (key: string): key is MessageKey => Object.hasOwn(english, key);

function optionsOf(key: ControlKey, widget: Widget, text: string, t: Translate): Option[] {
  const listed = widget.kind === "select" ? widget.options : undefined;
  const options = (listed ?? parameter(key).type.options ?? []).map((value) => {
    const name = [`option.${key}.${value}`, `name.${value}`].find(isMessageKey);
    return { value, label: name ? t(name) : value };
  });
  const unlisted = listed && !listed.includes(text);
  return unlisted ? [...options, { value: text, label: t("option.given") }] : options;
}

/** The slider stops where a solver that is switched on would refuse the value. */
function narrowed(key: ControlKey, widget: Widget, { solvers }: Experiment): Widget {
  const capped = widget.kind === "slider" && key === "rate" && solvers.includes("ho-kashyap");
  return capped ? { ...widget, max: 0.99 } : widget;
}

/** The controls that an open lesson's step is about, in its order. */
function pinnedKeys({ lesson, controls }: Experiment): ControlKey[] {
  return lesson ? controls.flatMap((name) => controlKeys.filter((key) => key === name)) : [];
}

export function controlsFor(experiment: Experiment, t: Translate): Control[] {
  const pinned = pinnedKeys(experiment);
  return [...new Set([...pinned, ...controlKeys])].flatMap((key) => {
    const { type, control, applies } = parameter(key);
    const enabled = applies?.(experiment) ?? true;
    if (!control || (!enabled && control.section !== "main")) return [];
    const text = type.write(experiment[key]);
    const widget = narrowed(key, control.widget, experiment);
    const options = optionsOf(key, widget, text, t);
    const words = { label: t(`parameter.${key}`), help: t(`help.${key}`) };
    const section = pinned.includes(key) ? "main" : control.section;
    return [{ key, section, widget, text, options, enabled, ...words }];
  });
}

/** Where a value lies along its slider, from 0 to 1. */
export function sliderPosition({ min, max, scale }: Slider, value: number): number {
  const along = scale === "log" ? Math.log : (plain: number) => plain;
  const position = (along(value) - along(min)) / (along(max) - along(min));
  return Math.min(1, Math.max(0, position));
}

/** The value at a position, rounded so that it reads well in a link. */
export function sliderValue(key: ControlKey, slider: Slider, position: number): number {
  const { min, max, scale, step = 1 } = slider;
  if (scale === "linear") {
    return Number((Math.round((min + position * (max - min)) / step) * step).toFixed(6));
  }
  const value = Number((min * (max / min) ** position).toPrecision(2));
  return parameter(key).type.range?.integer ? Math.round(value) : value;
}

/** A checklist's text with one option switched, in the order of the options. */
export function toggledText({ options, text }: Control, value: string): string {
  const ticked = text.split(",");
  const values = options.map((option) => option.value);
  return values.filter((other) => ticked.includes(other) !== (other === value)).join();
}
