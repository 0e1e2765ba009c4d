import type { Experiment } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import { type Message, Problem } from "../messages/problem.ts";
import { asProblem } from "./faults.ts";
import type { Answer, Answers, FromWorker, Question, ToWorker } from "./protocol.ts";
import EngineWorker from "./worker.ts?worker&inline";

/** Silence is counted in ticks, so that a busy or sleeping page does not blame the worker. */
const watch = { tickMilliseconds: 250, ticksIfStale: 4, ticksIfUnheard: 12, ticksToStart: 120 };

interface Call {
  question: Question;
  experiment: Experiment;
  onProgress?(fraction: number): void;
  resolve(answer: Answer): void;
  reject(problem: Problem): void;
  hasStarted: boolean;
  isStale: boolean;
  hasFailed: boolean;
}

/** The page's side of protocol.ts: one worker, made when needed and replaced when it fails. */
export class Connection {
  #worker: Worker | null = null;
  #hasSpoken = false;
  #silentTicks = 0;
  #timer: ReturnType<typeof setInterval> | undefined;
  readonly #calls = new Map<number, Call>();
  /** The clients that the worker knows, with the points that it holds for them. */
  readonly #sentPoints = new Map<number, Points | null>();

  /** Null if the question was dropped. The client's last question must have been settled. */
  ask<Q extends Question>(
    client: number,
    question: Q,
    experiment: Experiment,
    onProgress?: (fraction: number) => void,
  ): Promise<Answers[Q["kind"]] | null> {
    const answer = new Promise<Answer>((resolve, reject) => {
      const state = { hasStarted: false, isStale: false, hasFailed: false };
      const call = { question, experiment, onProgress, resolve, reject, ...state };
      this.#calls.set(client, call);
      this.#send(client, call);
    });
    return answer as Promise<Answers[Q["kind"]] | null>;
  }

  /** Lets the worker drop the client's open question, unless it is quick. */
  markStale(client: number): void {
    const call = this.#calls.get(client);
    if (!call || call.isStale) return;
    call.isStale = true;
    this.#silentTicks = 0;
    this.#post({ client, type: "stale" });
  }

  /** The worker ends with its last client. */
  close(client: number): void {
    this.#take(client)?.resolve(null);
    if (this.#sentPoints.delete(client)) this.#post({ client, type: "close" });
    if (this.#sentPoints.size === 0) this.#stopWorker();
  }

  #post(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #send(client: number, call: Call): void {
    const { points, ...settings } = call.experiment;
    const unsent = this.#sentPoints.get(client) === points ? undefined : points;
    call.hasStarted = false;
    try {
      this.#worker ??= this.#startWorker();
      this.#post({ client, type: "ask", question: call.question, settings, points: unsent });
      this.#sentPoints.set(client, points);
      this.#timer ??= setInterval(() => this.#checkSilence(), watch.tickMilliseconds);
    } catch (error) {
      this.#take(client)?.reject(asProblem(error));
    }
  }

  #take(client: number): Call | undefined {
    const call = this.#calls.get(client);
    this.#calls.delete(client);
    if (this.#calls.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    return call;
  }

  #startWorker(): Worker {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      this.#restart([...this.#calls.keys()]);
    };
    return worker;
  }

  #stopWorker(): void {
    const worker = this.#worker;
    if (worker) worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker?.terminate();
    this.#worker = null;
    this.#hasSpoken = false;
    this.#silentTicks = 0;
    this.#sentPoints.clear();
  }

  #receive(message: FromWorker): void {
    this.#hasSpoken = true;
    this.#silentTicks = 0;
    const { client } = message;
    const call = this.#calls.get(client);
    if (message.type === "failure" && message.fatal) this.#restart([client], message.message);
    else if (!call) return;
    else if (message.type === "started") call.hasStarted = true;
    else if (message.type === "progress") call.onProgress?.(message.fraction);
    else if (message.type === "answer") this.#take(client)?.resolve(message.answer);
    else this.#take(client)?.reject(new Problem(message.message.key, message.message.values));
  }

  /** A worker that is killed says nothing, and one in a long call cannot hear that it is stale. */
  #checkSilence(): void {
    const ticks = ++this.#silentTicks;
    const calls = [...this.#calls.values()];
    const isHung = this.#hasSpoken && calls.some((call) => call.isStale);
    const isUnheard = !calls.some((call) => call.hasStarted);
    const patience = this.#hasSpoken ? watch.ticksIfUnheard : watch.ticksToStart;
    if (isHung && ticks >= watch.ticksIfStale) this.#restart([]);
    else if (isUnheard && ticks >= patience) this.#restart([...this.#calls.keys()]);
  }

  /** Asks a new worker every open question, but those that are stale or have now failed twice. */
  #restart(failed: number[], { key, values }: Message = { key: "engine.stopped" }): void {
    this.#stopWorker();
    for (const [client, call] of [...this.#calls]) {
      const hasFailed = failed.includes(client);
      if (call.isStale) this.#take(client)?.resolve(null);
      else if (hasFailed && call.hasFailed) this.#take(client)?.reject(new Problem(key, values));
      else this.#send(client, call);
      call.hasFailed ||= hasFailed;
    }
  }
}
