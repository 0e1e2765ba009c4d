// Whole tasks, in Node: repeats, an import, and the experiments behind a slider.

import { existsSync } from "node:fs";
import { loadPoints } from "../../web/cli/load.ts";
import { readLink } from "../../web/experiment/link.ts";
import { sized, skinFile } from "./cases.ts";
import type { Library } from "./library.ts";
import { figure, ratio, table } from "./markdown.ts";
import type { Python, Request } from "./peers.ts";
import { bestOf } from "./timing.js";
import { inTurns } from "./turns.ts";

export async function runTasks(library: Library, python: Python): Promise<string> {
  const rows: string[][] = [];
  const compare = async (name: string, target: number, work: () => unknown, request: Request) => {
    const [{ ms }, peer] = await inTurns([
      () => bestOf(work),
      () => python.ask<{ ms: number }>(request),
    ]);
    rows.push([name, figure(ms), figure(peer.ms), ratio(peer.ms / ms, target)]);
  };
  await compare(
    "1,000 repeats of the default experiment, against scikit-learn",
    50,
    () => library.repeat("v=1", 1000),
    { task: "repeat", repeats: 1000, overlap: readLink("v=1").overlap },
  );
  if (existsSync(skinFile)) {
    await compare(
      "Importing the skin file, against `pandas.read_csv`",
      0,
      () => loadPoints(skinFile, new Map()),
      { task: "read", file: skinFile },
    );
  }
  return table("Whole tasks", ["Task", "Node, ms", "Peer, ms", "Ratio"], rows);
}

const experiments = {
  "The four default solvers, 94 points": "overlap=0.4",
  "The four default solvers, 10,000 points": `overlap=0.4&${sized(10_000)}`,
  "The four default solvers, 1,000,000 points": `overlap=0.4&${sized(1_000_000)}`,
  "Pocket, 100,000 points": `overlap=0.4&solvers=pocket&${sized(100_000)}`,
  "Ho-Kashyap, 100,000 points": `overlap=0.4&solvers=ho-kashyap&${sized(100_000)}`,
  "Fisher, 100,000 overlapping points": `overlap=0.4&solvers=fisher&${sized(100_000)}`,
  "Fisher, 100,000 separable points": `overlap=-0.1&solvers=fisher&${sized(100_000)}`,
};

export async function runExperiments(library: Library): Promise<string> {
  const times = await inTurns(
    Object.values(experiments).map((link) => () => bestOf(() => library.run(`v=1&${link}`))),
  );
  const rows = Object.keys(experiments).map((name, at) => [name, figure(times[at].ms)]);
  const title = "`run`: the data, the fits, their metrics and the separability check";
  return table(title, ["Experiment", "Node, ms"], rows);
}
