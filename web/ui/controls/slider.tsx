import { useId, useState } from "preact/hooks";
import {
  type Control,
  type Slider,
  sliderPosition,
  sliderValue,
} from "../../experiment/controls.ts";
import { useLab } from "../lab/context.ts";

const ticks = 1000;

/** The nearest value that differs: where values are sparse, one tick would round back. */
function neighbour({ key, text }: Control, slider: Slider, direction: number): number | undefined {
  const current = Number(text);
  const stride = direction * (slider.scale === "log" ? 0.01 : 0.001);
  for (let at = sliderPosition(slider, current); at > -0.01 && at < 1.01; at += stride) {
    const value = sliderValue(key, slider, Math.min(1, Math.max(0, at)));
    if (Math.sign(value - current) === direction) return value;
  }
  return undefined;
}

const arrowDirections: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

function ValueField({ control }: { control: Control }) {
  const lab = useLab();
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <input
      type="text"
      class="control-value"
      aria-label={lab.t.value("app.valueOf", { label: control.label })}
      autocomplete="off"
      spellcheck={false}
      disabled={!control.enabled}
      value={draft ?? control.text}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => {
        lab.set(control.key, event.currentTarget.value);
        setDraft(null);
      }}
      onBlur={() => setDraft(null)}
    />
  );
}

export function SliderControl({ control, slider }: { control: Control; slider: Slider }) {
  const lab = useLab();
  const id = useId();
  const { key, label, help, text, enabled } = control;
  const position = sliderPosition(slider, Number(text));
  const slide = (value: number) => lab.set(key, String(value), key);

  const stepByArrow = (event: KeyboardEvent) => {
    const direction = arrowDirections[event.key];
    if (!direction) return;
    event.preventDefault();
    const value = neighbour(control, slider, direction);
    if (value !== undefined) slide(value);
  };
  return (
    <div class="control slider" title={help}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        max={ticks}
        value={Math.round(position * ticks)}
        style={{ "--fill": position }}
        aria-valuetext={text}
        aria-describedby={`${id}-help`}
        disabled={!enabled}
        onInput={(event) =>
          slide(sliderValue(key, slider, event.currentTarget.valueAsNumber / ticks))
        }
        onChange={() => lab.endGesture()}
        onKeyDown={stepByArrow}
        onKeyUp={() => lab.endGesture()}
      />
      <ValueField control={control} />
      <p id={`${id}-help`} class="control-help">
        {help}
      </p>
    </div>
  );
}
