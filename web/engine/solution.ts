import type { Experiment, Subject } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import type { SolverName } from "../experiment/solvers.ts";
import type { Metrics, Pass, Plane, Result } from "./results.ts";

// What the engine gives the page's views. Row numbers count all rows, held-out ones too, from 0.

export type PlaneName = Subject | "bayes";

export type Axis = { min: number; max: number } & (
  | { kind: "feature"; feature: number }
  | { kind: "principal"; rank: number }
  | { kind: "normal"; of: Subject }
);

/** The points as they are drawn. The same object for as long as they do not change. */
export interface View {
  /** One to three. With up to three features, they are the features themselves. */
  axes: Axis[];
  /** Row-major, one column an axis. */
  positions: Float64Array;
  labels: Int8Array;
  /** 1 for a test row. Null when there are none. */
  heldOut: Uint8Array | null;
  /** The names of the two classes. Empty where the data gives none. */
  positive: string;
  negative: string;
}

/** A plane in the view's coordinates; "inexact" if the view cannot show it; null if w is zero. */
export type ViewPlane = Plane | "inexact" | null;

/** One update of a learner: see cpp/solvers/replay.hpp. */
export interface Frame {
  update: number;
  pass: number;
  previousPassEnd: number;
  nextPassEnd: number;
  before: Plane;
  after: Plane;
  kept: Plane | null;
  rows: Uint32Array;
  ruleBefore: number[];
  ruleAfter: number[];
  direction: number[];
  rate: number;
  factor: number;
  score: number;
  /** Of `after`, on the training points. */
  metrics: Metrics;
  drawn: { before: ViewPlane; after: ViewPlane; kept: ViewPlane };
}

/** A class's training points, in the view's coordinates. */
export interface Scatter {
  mean: number[];
  /** The principal semi-axes of its covariance, each one standard deviation long. */
  semiAxes: number[][];
}

/** What the selected plane adds to the picture. */
export interface Focus {
  subject: Subject;
  /** f(x) for every row: of the frame's `after` during a replay, else of the finished plane. */
  scores: Float64Array;
  /** A learner, when `step` is set. */
  frame: Frame | null;
  /** A learner, when `space` is "weights": its planes so far, thinned to a few thousand. */
  path: Plane[] | null;
  /** Fisher. */
  scatter: { positive: Scatter; negative: Scatter } | null;
}

export interface Solution {
  /** The experiment that this answers, which may be behind the newest one. */
  experiment: Experiment;
  result: Result;
  milliseconds: Partial<Record<SolverName, number>>;
  view: View;
  /** The finished planes. */
  planes: Partial<Record<PlaneName, ViewPlane>>;
  /** The learners' starting planes. */
  starts: Partial<Record<SolverName, ViewPlane>>;
  focus: Focus | null;
}

/** What the plots need, about the selected plane (at `step`, in a replay) or else the first one. */
export interface Details {
  subject: Subject;
  /** Learners. */
  passes: Pass[] | null;
  train: Metrics;
  test: Metrics | null;
  /** Equal bins of the training scores, with an edge at the threshold 0. */
  histogram: { edges: number[]; positive: number[]; negative: number[] };
  /** Of the training points. The curve is thinned to a few hundred corners; `auc` is exact. */
  roc: { falsePositiveRates: number[]; truePositiveRates: number[]; auc: number };
  /** Least squares on at most 12 rows and 4 features: Y, and Y⁺ with a = Y⁺·1. */
  matrices: { Y: number[][]; pseudoInverse: number[][] } | null;
}

/** Every row with its scores, for export. */
export interface ScoredPoints {
  /** As the solvers saw them, so with any lifted feature. */
  points: Points;
  heldOut: Uint8Array | null;
  scores: Partial<Record<PlaneName, Float64Array>>;
}

/** One value of a swept parameter. */
export interface SweepSample {
  value: number;
  /** Empty where the value makes the experiment invalid. */
  fits: {
    solver: SolverName;
    iterations: number;
    updates: number | null;
    objective: number;
    /** Of the SVM's slab. */
    halfWidth: number | null;
    train: Metrics;
    test: Metrics | null;
  }[];
}

export interface Monitor {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** One element's line to the worker that all elements share. Calls reject with a Problem. */
export interface EngineClient {
  /** Null if a newer call from this client made it pointless. */
  solve(experiment: Experiment, onProgress?: (fraction: number) => void): Promise<Solution | null>;
  /** Null if a newer call made it pointless, or there is no plane to describe. */
  details(experiment: Experiment): Promise<Details | null>;
  /** The data set before any lift: where editing starts from. */
  points(experiment: Experiment): Promise<Points>;
  scoredPoints(experiment: Experiment): Promise<ScoredPoints>;
  /** Frees what the worker keeps for this client, and the worker itself after the last one. */
  dispose(): void;
}
