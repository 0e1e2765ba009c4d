import type { SolverName } from "../experiment/solvers.ts";

// What the library returns. Every value is plain JSON, and no number is NaN or infinite.

/** The score is f(x) = w·x + b, in the data's own units. */
export interface Plane {
  w: number[];
  b: number;
}

export type Status =
  "converged" | "iteration-limit" | "diverged" | "no-direction" | "not-separable" | "unbounded";

/** A ratio with a zero denominator is null. */
export interface Metrics {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
  errors: number;
  accuracy: number | null;
  precision: number | null;
  recall: number | null;
  negativePrecision: number | null;
  negativeRecall: number | null;
  f1: number | null;
  /** The least y·f(x) / ‖w‖: negative when a point is on the wrong side. */
  geometricMargin: number | null;
}

export interface Pass {
  pass: number;
  /** Updates made by the end of this pass. */
  updates: number;
  loss: number;
  errors: number;
}

export interface Fit extends Plane {
  solver: SolverName;
  status: Status;
  message: string;
  iterations: number;
  /** Training points with y·f(x) ≤ 0. */
  errors: number;
  objective: number;
  /** Learners: how many updates they made, and where they began. */
  updates?: number;
  start?: Plane;
  /** Learners, if asked for: every pass of a short run, and evenly spaced ones of a long run. */
  trace?: Pass[];
  /** SVM: α for each row of the data, 0 for held-out rows. */
  multipliers?: number[];
  /** SVM: the rows with α > 0, counted from 0. */
  supportVectors?: number[];
  /** SVM: 1 / ‖w‖, the distance from the plane to either margin. */
  margin?: number | null;
  /** SVM: (primal − dual) / primal. */
  dualityGap?: number;
}

export interface Scored extends Plane {
  train: Metrics;
  /** Null when no points are held out. */
  test: Metrics | null;
}

export interface ScoredFit extends Fit, Scored {}

/** What `run` returns. */
export interface Result {
  rows: number;
  positiveRows: number;
  testRows: number;
  /** The names of the features that the solvers saw. */
  features: string[];
  /** In the order of `solvers`. Empty on a page whose points lack a class. */
  fits: ScoredFit[];
  /** Whether a plane separates the training points. Null if they lack a class, or rounding hides it. */
  separable: boolean | null;
  widestMargin: number | null;
  /** The most updates that the perceptron can make from zero at a constant rate. */
  novikoffBound: number | null;
  /** The Bayes-optimal plane, where the data set has one. */
  bayes: Scored | null;
  /** The plane that the link's `plane` gives. */
  yours: Scored | null;
}

export interface Distribution {
  mean: number;
  deviation: number;
  min: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  max: number;
  /** Equal bins from `min` to `max`. */
  counts: number[];
}

export interface RepeatedSolver {
  solver: SolverName;
  /** The share of trials with at least one training error. */
  failureRate: number;
  /** Wilson's 95% interval. */
  failureInterval: [number, number];
  trainAccuracy: Distribution;
  /** On points that the fit has not seen. Null where the data has none to offer. */
  freshAccuracy: Distribution | null;
  /** The root-mean-square angle, in degrees, between a trial's normal and the mean normal. */
  wobble: number | null;
}

/** What `repeat` returns. */
export interface Repeated {
  repeats: number;
  solvers: RepeatedSolver[];
}
