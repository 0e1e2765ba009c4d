import { useEffect, useState } from "preact/hooks";
import type { Solution } from "../../engine/solution.ts";
import type { Points } from "../../experiment/points.ts";
import { project } from "../../scene/lens.ts";
import { formatFeature, formatNumber } from "../kit/format.ts";
import type { Lab } from "../lab/lab.ts";
import { className, isDrawable, valuesOf } from "./pictures/sketch.ts";
import type { StageState } from "./stage-state.ts";

const mostValues = 6;

/** A projection's coordinates are not the row's values, which then come from the data itself. */
function useValues(lab: Lab, { view, result, experiment }: Solution, row: number): number[] {
  const features = result.features.length;
  const isProjected = features > view.axes.length;
  const [builtIn, setBuiltIn] = useState<Points | null>(null);
  useEffect(() => {
    if (!isProjected || experiment.points) return;
    lab.engine.points(experiment).then(setBuiltIn, (error) => lab.report(error));
  }, [view]);
  if (!isProjected) return [...valuesOf(view, row)];
  return [
    ...((experiment.points ?? builtIn)?.x.subarray(row * features, (row + 1) * features) ?? []),
  ];
}

function scoresOf({ focus, planes, view, experiment }: Solution, row: number) {
  if (focus) return [{ name: focus.subject, score: focus.scores[row] }];
  return experiment.solvers.flatMap((name) => {
    const plane = planes[name];
    if (!isDrawable(plane)) return [];
    const terms = valuesOf(view, row).map((value, axis) => value * (plane.w[axis] ?? 0));
    return { name, score: terms.reduce((sum, term) => sum + term, plane.b) };
  });
}

function Facts({ lab, solution, row }: { lab: Lab; solution: Solution; row: number }) {
  const t = lab.t.value;
  const { view, result, focus } = solution;
  const values = useValues(lab, solution, row);
  const svm = result.fits.find(({ solver }) => solver === "svm");
  const multiplier = (focus?.subject ?? "svm") === "svm" ? svm?.multipliers?.[row] : undefined;
  const spell = (value: number) => formatNumber(value, Math.abs(value) < 1000 ? 5 : 12);
  const facts = [
    ...values
      .slice(0, mostValues)
      .map((value, index) => [formatFeature(result.features[index] ?? ""), spell(value)]),
    ...(values.length > mostValues ? [["…", ""]] : []),
    ...scoresOf(solution, row).map(({ name, score }) => [
      t("scene.score", { name: t(`name.${name}`) }),
      formatNumber(score),
    ]),
    ...(multiplier === undefined ? [] : [[t("scene.multiplier"), formatNumber(multiplier)]]),
  ];
  const name = className(view, view.labels[row] ?? 0, t);
  return (
    <>
      <strong>
        {t(view.heldOut?.[row] ? "scene.heldOutPoint" : "scene.point", { row: row + 1, name })}
      </strong>
      <dl>
        {facts.map(([term, value]) => (
          <div>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The values, scores and multiplier of the point under the pointer. */
export function PointCard({ state }: { state: StageState }) {
  const row = state.inspected.value;
  if (row === null) return <div role="status" />;
  const [shown, [shot], [drawing]] = [state.shown.value, state.shots.value, state.drawings.value];
  if (!shown || !shot || !drawing) return <div role="status" />;
  const [x, y] = project(shot.lens, drawing.place(row));
  const { width, height } = shot.frame;
  // It opens toward the middle, and slides so that it stays inside. A small stage docks it instead.
  const place = {
    [x < width / 2 ? "--left" : "--right"]: `${Math.max(Math.min(x, width - x), 0) + 16}px`,
    "--top": `${y}px`,
    "--slide": `${(-100 * y) / height}%`,
  };
  return (
    <div role="status">
      <span class="stage-halo" style={{ left: `${x}px`, top: `${y}px` }} />
      <div class="stage-card" style={place} data-dock={y < height / 2 ? "bottom" : "top"}>
        <Facts lab={state.lab} solution={shown.solution} row={row} />
      </div>
    </div>
  );
}
