// What passes between the page and a worker. A client has at most one question open at a time.

import type { Experiment } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import type { SolverName } from "../experiment/solvers.ts";
import type { Message } from "../messages/problem.ts";
import type { RawScoredFit } from "./raw-fit.ts";
import type { Repeated, Result } from "./results.ts";
import type { Details, ScoredPoints, Solution, SweepSample, View } from "./solution.ts";

/** A Solution without what the client has from the last one: a fit is then a name, and a view null. */
export interface SolutionUpdate extends Omit<Solution, "experiment" | "result" | "view"> {
  result: Omit<Result, "fits"> & { fits: (RawScoredFit | SolverName)[] };
  view: View | null;
}

export type Question =
  | { kind: "solve" }
  | { kind: "details" }
  | { kind: "points" }
  | { kind: "scoredPoints" }
  | { kind: "sample" }
  | { kind: "trials"; first: number; count: number }
  | { kind: "summary"; repeats: number; records: Float64Array[] };

export interface Answers {
  solve: SolutionUpdate;
  details: Details | null;
  points: Points;
  scoredPoints: ScoredPoints;
  sample: SweepSample["fits"];
  trials: Float64Array[];
  summary: Repeated;
}

export type Answer = Answers[keyof Answers];

export type ToWorker = { client: number } & (
  | {
      type: "ask";
      question: Question;
      settings: Omit<Experiment, "points">;
      /** Left out if they are those of this client's last question. */
      points?: Points | null;
    }
  | { type: "stale" }
  | { type: "close" }
);

export type FromWorker = { client: number } & (
  | { type: "started" }
  | { type: "progress"; fraction: number }
  /** Null if the question was stale, and was dropped. */
  | { type: "answer"; answer: Answer }
  /** After a fatal failure, the worker must be replaced. */
  | { type: "failure"; message: Message; fatal: boolean }
);
