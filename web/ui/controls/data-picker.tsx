import { type DataName, shapes } from "../../experiment/experiment.ts";
import { emptyCanvas, pickData, pickPoints } from "../../experiment/presets.ts";
import { useLab } from "../lab/context.ts";

const canvases = { "empty-2": 2, "empty-3": 3 } as const;
const isCanvas = (value: string): value is keyof typeof canvases => value in canvases;

export function DataPicker() {
  const lab = useLab();
  const t = lab.t.value;
  const { data, points } = lab.experiment.value;
  const own = lab.ownPoints.value;
  const option = (name: DataName) => (
    <option key={name} value={name}>
      {t(`option.data.${name}`)}
    </option>
  );
  const pick = (select: HTMLSelectElement) => {
    const { value } = select;
    if (own && value === "last") lab.changeData(pickPoints(own));
    else
      lab.changeData(isCanvas(value) ? emptyCanvas(canvases[value]) : pickData(value as DataName));
    select.value = lab.experiment.peek().data;
  };
  return (
    <select
      aria-label={t("parameter.data")}
      value={data}
      onChange={(event) => pick(event.currentTarget)}
    >
      <optgroup label={t("app.generatedData")}>{shapes.map(option)}</optgroup>
      <optgroup label={t("app.fixedData")}>
        {(["five-points", "iris", "penguins"] as const).map(option)}
      </optgroup>
      <optgroup label={t("app.ownData")}>
        {data === "custom" && option("custom")}
        {own && own !== points && <option value="last">{t("option.lastPoints")}</option>}
        {lab.shows("tools") &&
          Object.entries(canvases).map(([value, dimensions]) => (
            <option key={value} value={value}>
              {t("app.emptyCanvas", { dimensions })}
            </option>
          ))}
      </optgroup>
    </select>
  );
}
