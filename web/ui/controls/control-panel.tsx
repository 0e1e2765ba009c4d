import { type Control, controlsFor, toggledText } from "../../experiment/controls.ts";
import { sections } from "../../experiment/parameters.ts";
import { isPlaneName, Swatch } from "../kit/swatch.tsx";
import { useLab } from "../lab/context.ts";

import css from "./controls.css?inline";
import { DataPicker } from "./data-picker.tsx";
import { SliderControl } from "./slider.tsx";

function ControlView({ control }: { control: Control }) {
  const lab = useLab();
  const { key, widget, label, help, text, options } = control;
  // A refused change leaves the experiment as it was, so the box must not tick itself.
  const tick = (event: Event, next: string) => lab.set(key, next) || event.preventDefault();
  const choose = (select: HTMLSelectElement) => {
    if (!lab.set(key, select.value)) select.value = text;
  };
  switch (widget.kind) {
    case "slider":
      return <SliderControl control={control} slider={widget} />;
    case "toggle":
      return (
        <label class="check" title={help}>
          <input
            type="checkbox"
            checked={text === "true"}
            onClick={(event) => tick(event, String(text !== "true"))}
          />
          {label}
        </label>
      );
    case "select":
      return (
        <label class="control field" title={help}>
          {label}
          <select value={text} onChange={(event) => choose(event.currentTarget)}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
        </label>
      );
    case "checklist":
      return (
        <fieldset class="checklist">
          <legend class="visually-hidden">{label}</legend>
          {options.map(({ value, label: name }) => (
            <label key={value} class="check">
              <input
                type="checkbox"
                checked={text.split(",").includes(value)}
                onClick={(event) => tick(event, toggledText(control, value))}
              />
              <span>{name}</span>
              {isPlaneName(value) && <Swatch name={value} />}
            </label>
          ))}
        </fieldset>
      );
  }
}

const views = (controls: Control[]) =>
  controls.map((control) => <ControlView key={control.key} control={control} />);

/** The HTML twin of the Dear ImGui panel. */
export function ControlPanel() {
  const lab = useLab();
  const t = lab.t.value;
  const controls = controlsFor(lab.experiment.value, t);
  return (
    <div class="control-panel">
      <style>{css}</style>
      {sections.map((section) => {
        const members = views(controls.filter((control) => control.section === section));
        if (members.length === 0) return null;
        if (section === "main")
          return (
            <div key={section} class="control-group main">
              {members}
            </div>
          );
        return (
          <details key={section}>
            <summary>{t(`section.${section}`)}</summary>
            <div class="control-group">{members}</div>
          </details>
        );
      })}
    </div>
  );
}

/** The controls that an embed's author picked. */
export function OfferedControls() {
  const lab = useLab();
  const experiment = lab.experiment.value;
  const offers = (key: string) => experiment.controls.includes(key);
  const controls = controlsFor(experiment, lab.t.value).filter(
    ({ key, enabled }) => enabled && offers(key),
  );
  if (controls.length === 0 && !offers("data")) return null;
  return (
    <div class="control-group offered">
      <style>{css}</style>
      {offers("data") && <DataPicker />}
      {views(controls)}
    </div>
  );
}
