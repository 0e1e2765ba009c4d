// Each solver against its peers, on each data set.

import { appendFileSync, writeFileSync } from "node:fs";
import type { Browser } from "./browser.ts";
import type { Case, Data } from "./cases.ts";
import { type Answer, type Contest, contests, faultOf, type Peer, targetOf } from "./contests.ts";
import type { Library } from "./library.ts";
import { figure, ratio, table } from "./markdown.ts";
import { fitPeer, type Python } from "./peers.ts";
import { bestOf, timeFit } from "./timing.js";
import { inTurns } from "./turns.ts";

export interface Track {
  library: Library;
  browser: Browser;
  python: Python;
  dataFile: string;
  /** Wrong answers. */
  faults: string[];
}

const longestPeerMs = 20_000;
/** libsvm-js runs out of memory on more. */
const mostLibsvmCells = 1_000_000;

/** Reads every value once, with sums enough that none waits for another. */
function plainPass({ x }: Data): number {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let at = 0; at + 3 < x.length; at += 4) {
    a += x[at] as number;
    b += x[at + 1] as number;
    c += x[at + 2] as number;
    d += x[at + 3] as number;
  }
  return a + b + c + d;
}

/** A peer's time, or the limit at which it was stopped. */
export interface Lap {
  peer: string;
  ms: number;
  stopped: boolean;
  target: number;
}

export interface Race {
  nodeMs: number;
  chromiumMs: number;
  /** The slower of those. */
  ms: number;
  /** Null for a peer that was not run. */
  laps: (Lap | null)[];
}

/** Hands the case's data to the browser and the peers. */
export async function prepare(track: Track, example: Case): Promise<Data> {
  const data = example.make();
  writeFileSync(track.dataFile, data.y);
  appendFileSync(track.dataFile, new Uint8Array(data.x.buffer));
  await track.browser.load(data.y.length);
  return data;
}

/** `patienceMs` gives a peer's time limit, from the time that would just meet the target. */
export async function race(
  track: Track,
  contest: Contest,
  { name, C }: Case,
  data: Data,
  patienceMs: (peer: Peer, targetMs: number) => number,
): Promise<Race> {
  const options = { ...contest.options, C };
  const inNode = (): Promise<Answer> => timeFit(track.library, data.x, data.y, options);
  const inChromium = () => track.browser.time(options);
  const [ours, twin] = [await inNode(), await inChromium()];
  const title = `${options.solver}, ${name}`;
  if (String([ours.w, ours.b]) !== String([twin.w, twin.b])) {
    track.faults.push(`${title}: Node and Chromium disagree`);
  }

  const job = { file: track.dataFile, rows: data.y.length, C, passes: ours.iterations ?? 0 };
  const entrants = contest.peers.map((peer) => {
    const target = targetOf(peer, name, data.features);
    const targetMs = target * Math.max(ours.ms, twin.ms);
    const limitMs = Math.min(patienceMs(peer, targetMs), longestPeerMs);
    const runs = peer.name !== "libsvm-js" || data.x.length <= mostLibsvmCells;
    const time = async () =>
      runs ? fitPeer(track.python, { ...job, name: peer.name, limitMs }) : null;
    return { peer: peer.name, target, limitMs, runs, time };
  });
  const sides = [inNode, inChromium, ...entrants.map(({ time }) => time)];
  const [node, chromium, ...answers] = await inTurns(sides);

  const laps = entrants.map(({ peer, target, limitMs, runs }, at) => {
    const theirs = answers[at];
    const fault = theirs && faultOf(contest, data, C, ours, theirs);
    if (fault) track.faults.push(`${title}, against ${peer}: ${fault}`);
    return runs ? { peer, ms: theirs?.ms ?? limitMs, stopped: !theirs, target } : null;
  });
  const [nodeMs, chromiumMs] = [node.ms, chromium.ms];
  return { nodeMs, chromiumMs, ms: Math.max(nodeMs, chromiumMs), laps };
}

export const ratioOf = (lap: Lap, { ms }: Race) => ratio(lap.ms / ms, lap.target, lap.stopped);

const patience = (peer: Peer, targetMs: number) =>
  peer.quadratic ? Math.max(1000, 2 * targetMs) : longestPeerMs;

function cellsOf(name: string, result: Race, passMs: number): string[] {
  const { nodeMs, chromiumMs, laps } = result;
  const theirs = laps.flatMap((lap) =>
    lap ? [lap.stopped ? "stopped" : figure(lap.ms), ratioOf(lap, result)] : ["not run", ""],
  );
  return [name, figure(nodeMs), figure(chromiumMs), figure(nodeMs / passMs), ...theirs];
}

/** One Markdown table a solver. */
export async function runRaces(
  track: Track,
  cases: Case[],
  isWanted: (name: string) => boolean,
  subtitle = "",
) {
  const sheets = contests.map((contest) => ({ contest, rows: [] as string[][] }));
  for (const example of cases) {
    const wanted = sheets.filter(({ contest }) => {
      const { solver } = contest.options;
      return (
        (example.only ?? solver) === solver && isWanted(`${solver} ${example.name}${subtitle}`)
      );
    });
    if (wanted.length === 0) continue;
    const data = await prepare(track, example);
    const [pass] = await inTurns([() => bestOf(() => plainPass(data))]);
    for (const { contest, rows } of wanted) {
      const result = await race(track, contest, example, data, patience);
      rows.push(cellsOf(example.name, result, pass.ms));
      console.error(`${contest.options.solver}: ${rows.at(-1)?.join(" | ")}`);
    }
  }
  return sheets.map(({ contest, rows }) => {
    const peers = contest.peers.flatMap(({ name }) => [`${name}, ms`, "Ratio"]);
    const head = ["Data", "Node, ms", "Chromium, ms", "Plain passes", ...peers];
    return table(`\`${contest.options.solver}\`${subtitle}`, head, rows);
  });
}
