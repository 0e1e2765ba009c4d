import type { DataName, Experiment } from "./experiment.ts";
import { defaults } from "./parameters.ts";
import type { Points } from "./points.ts";

/** The settings under which a data set shows best. They apply when it is picked, never to links. */
const presets: Partial<Record<DataName, Partial<Experiment>>> = {
  xor: { dimensions: 2 },
  rings: { dimensions: 2 },
  moons: { dimensions: 2 },
};

export function pickData(data: DataName): Partial<Experiment> {
  return { data, dimensions: defaults.dimensions, lift: "none", ...presets[data] };
}

export const pickPoints = (points: Points): Partial<Experiment> => ({ points, lift: "none" });

export function emptyCanvas(dimensions: number): Partial<Experiment> {
  const features = Array.from({ length: dimensions }, (_, index) => `x${index + 1}`);
  const names = { features, label: "", positive: "", negative: "" };
  return pickPoints({ x: new Float64Array(), y: new Int8Array(), ...names });
}

/** The full page also drops the controls that the lesson pinned. An embed's are its author's too. */
export function leaveLesson({ controls }: Experiment, isEmbedded: boolean): Partial<Experiment> {
  const { lesson, page, choice } = defaults;
  return { lesson, page, choice, controls: isEmbedded ? controls : defaults.controls };
}

/** What other data ends: the replay, the view, and a lesson that is about the old data. */
export function leaveData(current: Experiment, isEmbedded: boolean): Partial<Experiment> {
  const endsLesson = current.lesson !== "" && !current.controls.includes("data");
  return { step: null, camera: null, ...(endsLesson && leaveLesson(current, isEmbedded)) };
}
