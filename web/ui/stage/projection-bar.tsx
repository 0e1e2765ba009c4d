import { projections } from "../../experiment/experiment.ts";
import { formatFeature } from "../kit/format.ts";
import type { StageState } from "./stage-state.ts";

/** Chooses how more than three features are brought down to three. */
export function ProjectionBar({ state }: { state: StageState }) {
  const { lab } = state;
  const t = lab.t.value;
  const { projection, axes } = lab.experiment.value;
  const features = state.shown.value?.solution.result.features.map(formatFeature) ?? [];
  const chosen = axes ?? [1, 2, 3];

  /** Choosing a feature that another axis has swaps the two. 0 leaves the third axis out. */
  const choose = (axis: number, feature: number) => {
    const next = [0, 1, 2].map((other) => {
      if (other === axis) return feature;
      return chosen[other] === feature ? chosen[axis] : chosen[other];
    });
    const kept = next.flatMap((value) => value || []);
    if (kept.length < 2) return;
    lab.change(kept.length === chosen.length ? { axes: kept } : { axes: kept, camera: null });
  };

  return (
    <div class="stage-bar row">
      <label class="row">
        {t("scene.projection")}
        <select
          value={projection}
          onChange={({ currentTarget }) => {
            const picked = projections[currentTarget.selectedIndex];
            if (picked) lab.change({ projection: picked, camera: null });
          }}
        >
          {projections.map((name) => (
            <option value={name}>{t(`scene.projection.${name}`)}</option>
          ))}
        </select>
      </label>
      {projection === "columns" &&
        [0, 1, 2].map((axis) => (
          <select
            aria-label={t("scene.axis", { axis: axis + 1 })}
            value={chosen[axis] ?? 0}
            onChange={({ currentTarget }) => choose(axis, Number(currentTarget.value))}
          >
            {axis === 2 && <option value={0}>{t("scene.noAxis")}</option>}
            {features.map((name, index) => (
              <option value={index + 1} disabled={!chosen[axis] && chosen.includes(index + 1)}>
                {name}
              </option>
            ))}
          </select>
        ))}
    </div>
  );
}
