import type { Experiment } from "../experiment/experiment.ts";
import { Problem } from "../messages/problem.ts";
import { inEnglish, type Translate } from "../messages/translate.ts";
import { Connection } from "./connection.ts";
import { fitMessage, languageOf } from "./fit-message.ts";
import { presentFit } from "./present-fit.ts";
import type { Answers, Question, SolutionUpdate } from "./protocol.ts";
import type { EngineClient, Solution } from "./solution.ts";

type Kind = keyof EngineClient & keyof Answers;

interface Task {
  kind: Kind;
  run(): Promise<void>;
  skip(): void;
}

/** Fits this quick may be redone for the plots of an experiment that is already behind. */
const quickMilliseconds = 20;

const shared = new Connection();
let lastClient = 0;

function completed(
  update: SolutionUpdate,
  last: Solution | null,
  experiment: Experiment,
  t: Translate,
): Solution {
  const view = update.view ?? last?.view;
  if (!view) throw new Problem("engine.stopped");
  const fits = update.result.fits.flatMap((fit) => {
    if (typeof fit !== "string") return presentFit(fit, t);
    const kept = last?.result.fits.filter(({ solver }) => solver === fit) ?? [];
    return kept.map((old) => ({ ...old, message: fitMessage(old, t) }));
  });
  return { ...update, experiment, view, result: { ...update.result, fits } };
}

/** Asks one question at a time, so that a drag leaves no backlog in the worker. */
class Client implements EngineClient {
  readonly #id = ++lastClient;
  #waiting: Task[] = [];
  #running: Task | null = null;
  #isDisposed = false;
  #solution: Solution | null = null;
  #newest: Experiment | null = null;
  readonly #asked = new WeakSet<Experiment>();

  solve(experiment: Experiment, onProgress?: (fraction: number) => void) {
    this.#newest = experiment;
    this.#asked.add(experiment);
    this.#supersede("solve");
    return this.#enqueue("solve", async () => {
      // The page reports a language that fails to load. The numbers need not fail with it.
      const [update, t] = await Promise.all([
        shared.ask(this.#id, { kind: "solve" }, experiment, onProgress),
        languageOf(experiment.lang).catch(() => inEnglish),
      ]);
      if (!update || this.#isDisposed) return null;
      this.#solution = completed(update, this.#solution, experiment, t);
      return this.#solution;
    });
  }

  details(experiment: Experiment) {
    this.#supersede("details");
    return this.#enqueue("details", async () => {
      const isBehind = experiment !== this.#newest && this.#asked.has(experiment);
      const times = Object.values(this.#solution?.milliseconds ?? {});
      const isSlow = times.reduce((sum, time) => sum + time, 0) > quickMilliseconds;
      return isBehind && isSlow ? null : shared.ask(this.#id, { kind: "details" }, experiment);
    });
  }

  async points(experiment: Experiment) {
    return experiment.points ?? this.#require({ kind: "points" }, experiment);
  }

  scoredPoints(experiment: Experiment) {
    return this.#require({ kind: "scoredPoints" }, experiment);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#solution = this.#newest = null;
    for (const task of this.#waiting.splice(0)) task.skip();
    shared.close(this.#id);
  }

  async #require<Q extends Question & { kind: Kind }>(question: Q, experiment: Experiment) {
    const answer = await this.#enqueue(question.kind, () =>
      shared.ask(this.#id, question, experiment),
    );
    if (!answer) throw new Problem("engine.stopped");
    return answer;
  }

  #supersede(kind: "solve" | "details"): void {
    for (const task of this.#waiting) if (task.kind === kind) task.skip();
    this.#waiting = this.#waiting.filter((task) => task.kind !== kind);
    const running = this.#running?.kind;
    if (running === kind || running === "details") shared.markStale(this.#id);
  }

  #enqueue<T>(kind: Kind, work: () => Promise<T>): Promise<T | null> {
    if (this.#isDisposed) return Promise.resolve(null);
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        kind,
        run: () => work().then(resolve, reject),
        skip: () => resolve(null),
      });
      if (!this.#running) void this.#runWaiting();
    });
  }

  async #runWaiting(): Promise<void> {
    for (let task = this.#waiting.shift(); task; task = this.#waiting.shift()) {
      this.#running = task;
      await task.run();
    }
    this.#running = null;
  }
}

export function connectEngine(): EngineClient {
  return new Client();
}
