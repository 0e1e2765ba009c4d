import { useState } from "preact/hooks";
import type { Axis } from "../../engine/solution.ts";
import { featureCount } from "../../experiment/experiment.ts";
import { excerpt } from "../../experiment/validate.ts";
import { Icon } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";

/** Across the middle of the first axis: in sight, and easy to improve on. */
function firstGuess(features: number, axis: Axis | undefined): number[] {
  const across = axis?.kind === "feature" ? axis : { feature: 0, min: 0, max: 0 };
  const w = Array.from({ length: features }, (_, feature) => Number(feature === across.feature));
  const middle = (across.min + across.max) / 2;
  const decimals = 1 - Math.floor(Math.log10(across.max - across.min || 1));
  return [...w, 0 - Number(middle.toFixed(Math.min(100, Math.max(0, decimals))))];
}

export function AddYourPlane() {
  const lab = useLab();
  const add = () => {
    const plane = firstGuess(featureCount(lab.experiment.value), lab.solution.value?.view.axes[0]);
    lab.change({ plane, selected: "yours" });
  };
  return (
    <div class="row">
      <button type="button" class="button" onClick={add}>
        <Icon path="M12 6v12M6 12h12" />
        {lab.t.value("yours.add")}
      </button>
    </div>
  );
}

interface WeightFieldProps {
  name: string;
  value: number;
  onEnter(text: string): void;
}

/** It shows a rounded value, and keeps what is being typed while new results arrive. */
function WeightField({ name, value, onEnter }: WeightFieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <label class="field">
      <span class="muted small">{name}</span>
      <input
        type="text"
        autocomplete="off"
        value={draft ?? String(Number(value.toPrecision(6)))}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => {
          onEnter(event.currentTarget.value);
          setDraft(null);
        }}
      />
    </label>
  );
}

export function YourPlane() {
  const lab = useLab();
  const t = lab.t.value;
  const { plane, start } = lab.experiment.value;
  if (!plane) return null;

  const enter = (index: number, typed: string) => {
    const text = typed.trim().replace("−", "-");
    const value = text === "" ? Number.NaN : Number(text);
    if (Number.isFinite(value)) lab.change({ plane: plane.with(index, value) });
    else lab.notice.value = { key: "yours.notNumber", values: { text: excerpt(typed) } };
  };
  const errors = lab.solution.value?.result.yours?.train.errors;
  const isStart = String(start) === String(plane);
  return (
    <>
      <p>{t("yours.about")}</p>
      <div class="plane-fields">
        {plane.map((value, index) => {
          const name = index === plane.length - 1 ? "b" : `w${index + 1}`;
          return (
            <WeightField
              key={name}
              name={name}
              value={value}
              onEnter={(text) => enter(index, text)}
            />
          );
        })}
      </div>
      <p role="status">{errors !== undefined && t("step.errors", { errors })}</p>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-pressed={isStart}
          onClick={() => lab.change({ start: isStart ? "random" : plane })}
        >
          {t("yours.useAsStart")}
        </button>
        <button type="button" class="button" onClick={() => lab.change({ plane: null })}>
          {t("yours.remove")}
        </button>
      </div>
    </>
  );
}
