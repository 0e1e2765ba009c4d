// Runs the peers, each in a process of its own.

import { fork, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { installEnvironment } from "../../scripts/toolchain.ts";
import type { Answer } from "./contests.ts";

export interface FitRequest {
  name: string;
  /** Doubles: the labels, then the rows. */
  file: string;
  rows: number;
  C: number;
  passes: number;
  limitMs: number;
}

export type Request = { task: string; [argument: string]: unknown };

const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export async function startPython() {
  const prefix = await installEnvironment("peers", beside("environment.yml"));
  // OpenBLAS picks the best kernels for this processor unless it is told otherwise.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...inherited } = process.env;
  const python = spawn(join(prefix, "bin/python"), [beside("peers.py")], {
    env: { ...inherited, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    async ask<T>(request: Request): Promise<T> {
      python.stdin.write(`${JSON.stringify(request)}\n`);
      const { done, value } = await lines.next();
      if (done) throw new Error(`peers.py failed at "${request.task}".`);
      return JSON.parse(value);
    },
    close: () => python.stdin.end(),
  };
}

export type Python = Awaited<ReturnType<typeof startPython>>;

function fitLibsvm(request: FitRequest): Promise<Answer | null> {
  // Without fetch, libsvm-js reads its WebAssembly from the disk.
  const execArgv = [...process.execArgv, "--no-experimental-fetch"];
  const child = fork(beside("libsvm.ts"), [JSON.stringify(request)], { execArgv });
  return new Promise((resolve, reject) => {
    let alarm: NodeJS.Timeout | undefined;
    let answer: Answer | null = null;
    child.on("message", (message: "started" | "trained" | Answer) => {
      clearTimeout(alarm);
      if (message === "started") alarm = setTimeout(() => child.kill("SIGKILL"), request.limitMs);
      else if (message !== "trained") answer = message;
    });
    child.on("close", () => {
      if (answer || child.killed) resolve(answer);
      else reject(new Error("libsvm-js failed."));
    });
  });
}

/** Null if the peer ran past its limit. */
export function fitPeer(python: Python, request: FitRequest): Promise<Answer | null> {
  return request.name === "libsvm-js"
    ? fitLibsvm(request)
    : python.ask({ task: "fit", ...request });
}
