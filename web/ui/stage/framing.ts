import type { Plane } from "../../engine/results.ts";
import type { Solution } from "../../engine/solution.ts";
import { type Box, fitBox, type Range, refitBox, toField } from "../../scene/box.ts";
import { type Camera, firstCamera, flatCamera } from "../../scene/camera.ts";
import { isDrawable } from "./pictures/sketch.ts";

/** "source" is lifted data seen by its two source features. */
export type Space = "data" | "source" | "weights";

/** The box and first camera that a solution is shown with. They outlast small changes to it. */
export interface Framing {
  space: Space;
  /** Names the data set and the way it is viewed. While it stays, so does `home`. */
  topic: string;
  box: Box;
  home: Camera;
}

const emptyRange = { min: -4.5, max: 4.5 };

/** Names a data set, apart from the settings that sliders move. */
export function dataTopic({ experiment, result, view }: Solution): string {
  const { data, lift } = experiment;
  return JSON.stringify([data, lift, result.features, view.positive, view.negative]);
}

function rangesOf({ view, focus, planes, starts }: Solution, space: Space): Range[] {
  if (space !== "weights") {
    const axes = space === "source" ? view.axes.slice(0, 2) : view.axes;
    return view.labels.length > 0 ? axes : axes.map(() => emptyRange);
  }
  // The run's two ends are included from its start, so that the box holds still in a replay.
  const subject = focus?.subject;
  const ends = subject && subject !== "yours" ? [starts[subject], planes[subject]] : [];
  const shown = [...(focus?.path ?? []), ...ends].filter(isDrawable);
  const size = ({ w, b }: Plane) => Math.max(...w.map(Math.abs), Math.abs(b));
  const max = Math.min(Math.max(0, ...shown.map(size)), 1e300) || 1;
  return [0, 1, 2].map(() => ({ min: -max, max }));
}

/** The planes to look along. A learner that has not settled counts only if nothing else does. */
function guidingPlanes({ planes, result }: Solution): Plane[] {
  const settled = result.fits
    .filter(({ status }) => status === "converged")
    .map(({ solver }) => planes[solver])
    .filter(isDrawable);
  return settled.length > 0 ? settled : Object.values(planes).filter(isDrawable);
}

export function homeCamera(solution: Solution, space: Space, box: Box): Camera {
  if (box.dimensions < 3) return flatCamera;
  const planes = guidingPlanes(solution);
  if (space === "data") return firstCamera(...planes.map((plane) => toField(box, plane).w));
  // Side-on to the solutions, and along the samples' planes, between which the cone is narrow.
  const [x = 0, y = 0] = solution.view.axes.map(({ min, max }) => min / 2 + max / 2);
  const { w: [first = 0, second = 0] = [], b = 0 } = planes.at(-1) ?? {};
  return firstCamera([first, second, b], [x, y, 1]);
}

/** `hold` keeps the box even where the points no longer suit it. */
export function reframe(
  old: Framing | undefined,
  solution: Solution,
  { space, data, hold }: { space: Space; data: string; hold: boolean },
): Framing {
  const ranges = rangesOf(solution, space);
  const axes = solution.view.axes.map(({ min, max, ...meaning }) => meaning);
  const topic = JSON.stringify([space, data, axes]);
  if (old?.topic === topic) return hold ? old : { ...old, box: refitBox(old.box, ranges) };
  const box = fitBox(ranges);
  return { space, topic, box, home: homeCamera(solution, space, box) };
}
