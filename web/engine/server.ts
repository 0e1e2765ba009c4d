import type { Experiment } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import { asProblem, breaksCore } from "./faults.ts";
import type { Answer, FromWorker, Question, ToWorker } from "./protocol.ts";
import { Session } from "./session.ts";
import type { Steps } from "./steps.ts";
import { runTrials, summariseTrials } from "./trials.ts";
import type { Workspace } from "./workspace.ts";
import { WorkspacePool } from "./workspace-pool.ts";

/** In milliseconds. */
export const pace = {
  /** How long work runs before messages and other clients get a turn. */
  slice: 8,
  /** Work this short shows no progress, and is finished even if stale, so a picture follows a drag. */
  quick: 200,
  betweenReports: 50,
};

interface Client {
  session: Session;
  points: Points | null;
  isStale: boolean;
}

function* stepsOf(
  question: Question,
  session: Session,
  workspace: Workspace,
  experiment: Experiment,
): Steps<Answer> {
  switch (question.kind) {
    case "points":
      return workspace.points({ ...experiment, lift: "none" });
    case "trials":
      return yield* runTrials(workspace, experiment, question.first, question.count);
    case "summary":
      return summariseTrials(workspace, experiment, question.repeats, question.records);
    default:
      return yield* session[question.kind](workspace, experiment);
  }
}

/** Lists are not searched: they hold numbers, up to millions of them. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  if (typeof value !== "object" || !value || Array.isArray(value)) return [];
  return Object.values(value).flatMap(buffersIn);
}

/** Browsers slow timers down, to a second each in a hidden tab. Messages they leave alone. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The worker's side of protocol.ts. */
export class Server {
  readonly #clients = new Map<number, Client>();
  readonly #pool = new WorkspacePool();

  constructor(private readonly post: (message: FromWorker, transfer?: Transferable[]) => void) {}

  receive(message: ToWorker): void {
    const id = message.client;
    if (message.type === "close") {
      this.#clients.delete(id);
      this.#pool.forget(id);
      return;
    }
    const client = this.#clients.get(id) ?? {
      session: new Session(),
      points: null,
      isStale: false,
    };
    this.#clients.set(id, client);
    client.isStale = message.type === "stale";
    if (message.type === "stale") return;
    if (message.points !== undefined) client.points = message.points;
    const experiment = { ...message.settings, points: client.points };
    this.#answer(id, client, message.question, experiment).catch((error) => {
      const fatal = breaksCore(error);
      this.post({ client: id, type: "failure", message: asProblem(error).cause, fatal });
    });
  }

  async #answer(id: number, client: Client, question: Question, experiment: Experiment) {
    const workspace = await this.#pool.borrow(id);
    try {
      this.post({ client: id, type: "started" });
      const steps = stepsOf(question, client.session, workspace, experiment);
      const answer = await this.#work(id, client, steps);
      this.post({ client: id, type: "answer", answer }, buffersIn(answer));
    } finally {
      this.#pool.giveBack(id, workspace);
      if (!this.#clients.has(id)) this.#pool.forget(id);
    }
  }

  async #work(id: number, client: Client, steps: Steps<Answer>): Promise<Answer> {
    const began = performance.now();
    let nextPause = began + pace.slice;
    let nextReport = began + pace.quick;
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      const now = performance.now();
      if (now < nextPause) continue;
      if (now >= nextReport) {
        this.post({ client: id, type: "progress", fraction: step.value });
        nextReport = now + pace.betweenReports;
      }
      await nextTask();
      if (!this.#clients.has(id) || (client.isStale && now - began >= pace.quick)) return null;
      nextPause = performance.now() + pace.slice;
    }
  }
}
