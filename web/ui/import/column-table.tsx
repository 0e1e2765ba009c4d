import { excerpt } from "../../experiment/validate.ts";
import { guessFeatures } from "../../io/choose/guess.ts";
import { dash, formatCount } from "../kit/format.ts";
import { Scroller } from "../kit/scroller.tsx";
import { useTranslate } from "../lab/context.ts";
import type { ChoiceProps } from "./class-fields.tsx";

/** A few rows of the file, under a tick for each column that can be a feature. */
export function ColumnTable({ preview, wishes, choose }: ChoiceProps) {
  const t = useTranslate();
  const { columns, sample, label } = preview;
  const features = new Set(wishes.features ?? preview.features);
  const roleOf = (index: number) =>
    index === label ? "is-label" : features.has(index) ? "is-feature" : "is-unused";
  const captions = columns.map(({ unfit }, index) => {
    if (index === label) return t("import.isLabel");
    return features.has(index) ? t("import.isFeature") : t(`unfit.${unfit ?? "unchosen"}`);
  });
  const toggle = (index: number) => {
    if (!features.delete(index)) features.add(index);
    choose({ features: [...features].sort((a, b) => a - b) });
  };
  const tickAll = () =>
    choose({
      features: guessFeatures(
        columns.map(({ unfit }) => unfit),
        label,
      ),
    });

  return (
    <div class="import-columns">
      <div class="row small">
        <span class="muted">{t("import.features")}</span>
        <button type="button" class="button quiet" onClick={tickAll}>
          {t("import.all")}
        </button>
        <button type="button" class="button quiet" onClick={() => choose({ features: [] })}>
          {t("import.none")}
        </button>
      </div>
      <Scroller label={t("import.preview")}>
        <table class="data-table">
          <thead>
            <tr>
              <th scope="col">{t("import.line")}</th>
              {columns.map(({ name, hasNumbers }, index) => (
                <th key={name} scope="col" class={roleOf(index)}>
                  <label class="check">
                    <input
                      type="checkbox"
                      hidden={index === label || !hasNumbers}
                      disabled={index === label || !hasNumbers}
                      checked={roleOf(index) === "is-feature"}
                      onChange={() => toggle(index)}
                    />
                    {excerpt(name)}
                  </label>
                  <span class="small">{captions[index]}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sample.map(({ line, cells, isLeftOut }, at) => {
              const isAfterGap = at === sample.length / 2 && preview.rows > sample.length;
              return (
                <tr
                  key={line}
                  class={`${isLeftOut ? "is-left-out" : ""} ${isAfterGap ? "is-after-gap" : ""}`}
                >
                  <th scope="row">{formatCount(line)}</th>
                  {cells.map((cell, index) => (
                    <td key={index} class={roleOf(index)}>
                      {cell || dash}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
