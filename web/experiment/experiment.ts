import type { Points } from "./points.ts";
import type { SolverName } from "./solvers.ts";

export const shapes = [
  "balls",
  "gaussians",
  "outliers",
  "label-noise",
  "xor",
  "rings",
  "moons",
] as const;
export const dataNames = [...shapes, "five-points", "iris", "penguins", "custom"] as const;
export const thresholds = ["midpoint", "mean", "gaussian", "best"] as const;
export const lifts = ["none", "radius", "product"] as const;
export const irisPairs = ["versicolor-virginica", "setosa-versicolor", "setosa-virginica"] as const;
export const penguinPairs = ["adelie-chinstrap", "adelie-gentoo", "chinstrap-gentoo"] as const;
export const projections = ["normal", "pca", "columns"] as const;
export const panelNames = [
  "table",
  "timeline",
  "tools",
  "method",
  "plots",
  "sweep",
  "repeat",
] as const;
export const tabNames = ["method", "plots", "sweep", "repeat"] as const;
export const measures = [
  "accuracy",
  "precision",
  "recall",
  "negativePrecision",
  "negativeRecall",
  "f1",
  "geometricMargin",
  "errors",
  "iterations",
  "updates",
  "objective",
  "halfWidth",
] as const;
export const parts = ["train", "test"] as const;

export type Shape = (typeof shapes)[number];
export type DataName = (typeof dataNames)[number];
export type PanelName = (typeof panelNames)[number];
export type TabName = (typeof tabNames)[number];
export type Measure = (typeof measures)[number];
export type Part = (typeof parts)[number];

/** What can be selected: a solver, or the plane that the student set. */
export type Subject = SolverName | "yours";

/** Degrees around the vertical axis, degrees above the horizon, and magnification. */
export type Camera = readonly [azimuth: number, elevation: number, zoom: number];

/** What decides the points. */
export interface DataSettings {
  readonly data: DataName;
  readonly dimensions: number;
  readonly positives: number;
  readonly negatives: number;
  readonly spread: number;
  readonly overlap: number;
  readonly elongation: number;
  readonly outliers: number;
  readonly noise: number;
  readonly irises: (typeof irisPairs)[number];
  readonly penguins: (typeof penguinPairs)[number];
  readonly measurements: number;
  readonly lift: (typeof lifts)[number];
  readonly test: number;
  readonly seed: number;
  /** Present exactly when `data` is "custom". */
  readonly points: Points | null;
}

/** What decides a fit, given the points. */
export interface SolverSettings {
  readonly rate: number;
  readonly iterations: number;
  readonly start: "random" | "zero" | readonly number[];
  readonly shuffle: boolean;
  readonly decay: number;
  readonly seed: number;
  readonly C: number;
  readonly threshold: (typeof thresholds)[number];
  readonly standardize: boolean;
}

/** What the engine works out for the picture. */
export interface FocusSettings {
  readonly solvers: readonly SolverName[];
  readonly selected: Subject | null;
  /** How many of the selected learner's updates have been applied. Null is the finished run. */
  readonly step: number | null;
  /** The student's own plane, as [...w, b]. */
  readonly plane: readonly number[] | null;
  readonly projection: (typeof projections)[number];
  /** The features that projection "columns" shows, counted from 1. Null is the first three. */
  readonly axes: readonly number[] | null;
  readonly space: "data" | "weights";
}

/** What changes only the presentation. */
export interface DisplaySettings {
  /** Null lets the scene choose. */
  readonly camera: Camera | null;
  readonly tab: TabName;
  /** The Sweep tab plots `measure`, on this `part` of the points, against the key `vary`. */
  readonly vary: string;
  readonly measure: Measure;
  readonly part: Part;
  readonly view: "full" | "embed";
  readonly controls: readonly string[];
  readonly panels: readonly PanelName[];
  readonly lang: "auto" | "en" | "zh";
  readonly theme: "auto" | "light" | "dark";
  readonly projector: boolean;
  readonly lesson: string;
  readonly page: number;
  /** The reader's answer to that step's question, counted from 1. */
  readonly choice: number | null;
  readonly title: string;
  readonly note: string;
}

/** A plain immutable value: a link, an undo entry and a command line are spellings of it. */
export interface Experiment extends DataSettings, SolverSettings, FocusSettings, DisplaySettings {}

export type Key = keyof Experiment;

export function isGenerated(data: DataName): data is Shape {
  return shapes.some((shape) => shape === data);
}

/** The features of the data as given, before any lift. */
export function sourceFeatureCount(settings: DataSettings): number {
  if (settings.points) return settings.points.features.length;
  if (isGenerated(settings.data)) return settings.dimensions;
  return settings.data === "five-points" ? 2 : settings.measurements;
}

/** The features that the solvers see. */
export function featureCount(settings: DataSettings): number {
  return sourceFeatureCount(settings) + (settings.lift === "none" ? 0 : 1);
}

/** Whether one camera suits both. */
export function sharesSpace(a: Experiment, b: Experiment): boolean {
  return a.data === b.data && a.space === b.space && featureCount(a) === featureCount(b);
}
