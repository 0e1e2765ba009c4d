import { lacksClass } from "../../../experiment/points.ts";
import { project } from "../../../scene/lens.ts";
import { withCoordinate } from "../../../scene/vector.ts";
import { Icon } from "../../kit/icon.tsx";
import { className } from "../pictures/sketch.ts";
import { type Brush, brushes, type Editor } from "./editor.ts";

const icons: Record<Brush, string> = {
  positive: "M12 6a6 6 0 1 0 .01 0",
  negative: "M12 5l7 7-7 7-7-7z",
  relabel: "M5 9h14l-3.5-3.5M19 15H5l3.5 3.5",
  erase: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

function hintKey(editor: Editor) {
  if (!editor.canAdd)
    return editor.features.length > 0 ? "scene.edit.noAdding" : "scene.edit.noMoving";
  return editor.state.shown.value?.space === "source" ? "scene.edit.lifted" : "scene.edit.hint";
}

export function EditBar({ editor }: { editor: Editor }) {
  const { lab, shown, editing } = editor.state;
  const t = lab.t.value;
  const view = shown.value?.solution.view;
  if (!view) return null;
  const offered = editor.canAdd ? brushes : brushes.slice(2);
  const label = (brush: Brush) =>
    brush === "relabel" || brush === "erase"
      ? t(`scene.edit.${brush}`)
      : t("scene.edit.add", { name: className(view, brush === "positive" ? 1 : -1, t) });
  return (
    <fieldset class="stage-bar row" aria-label={t("scene.edit")}>
      {offered.map((brush) => (
        <button
          key={brush}
          type="button"
          class={`button brush brush-${brush}`}
          title={label(brush)}
          aria-label={label(brush)}
          aria-pressed={editor.brush.value === brush}
          onClick={() => {
            editor.brush.value = brush;
          }}
        >
          <Icon path={icons[brush]} />
          <span>{label(brush)}</span>
        </button>
      ))}
      <button
        type="button"
        class="button primary edit-done"
        onClick={() => {
          editing.value = false;
        }}
      >
        {t("scene.edit.done")}
      </button>
      <p class="edit-hint muted small">{t(hintKey(editor))}</p>
    </fieldset>
  );
}

/** The held point or the keyboard's cursor, and in 3D a plumb line that shows how deep it is. */
export function EditCursor({ editor }: { editor: Editor }) {
  const { shots, shown, lab } = editor.state;
  const [shot] = shots.value;
  if (!shot) return null;
  const t = lab.t.value;
  const { lens } = shot;
  const { at, row } = editor.cursor.value;
  const [x, y] = project(lens, at);
  const floor = project(lens, withCoordinate(at, 2, -lens.half[2]));
  const values = editor.valuesAt(at).join(", ");
  const { rows = 0, positiveRows = 0 } = shown.value?.solution.result ?? {};
  return (
    <>
      <svg class={`stage-guides ${row === null ? "cursor" : ""}`} aria-hidden="true">
        {!lens.flat && <path d={`M${x},${y}L${floor}m-6,0h12`} stroke-dasharray="3 2" />}
        {row === null ? <path d={`M${x - 9},${y}h18m-9,-9v18`} /> : <circle cx={x} cy={y} r={13} />}
      </svg>
      <p class="visually-hidden" role="status">
        {t("scene.edit.cursor", { values })}
      </p>
      {lacksClass({ rows, positiveRows }) && (
        <p class="edit-prompt">{t(rows ? "scene.edit.oneClass" : "scene.edit.empty")}</p>
      )}
    </>
  );
}
