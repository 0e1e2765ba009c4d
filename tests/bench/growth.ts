// How time and memory grow with the rows, and how much memory the largest fits take.

import { type Data, gaussians, largest } from "./cases.ts";
import { type Contest, contests } from "./contests.ts";
import { loadLibrary } from "./library.ts";
import { figure, table } from "./markdown.ts";
import { timeFit } from "./timing.js";
import { inTurns } from "./turns.ts";

const megabyte = 2 ** 20;

/** WebAssembly memory never shrinks, so a new instance's final size is its peak. */
async function measure({ options }: Contest, { x, y }: Data) {
  const { instantiate } = WebAssembly;
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return instance;
  }) as typeof instantiate;
  const { ms } = await timeFit(await loadLibrary(), x, y, options);
  WebAssembly.instantiate = instantiate;
  if (!memory) throw new Error("The library started no WebAssembly instance.");
  return { ms, megabytes: memory.buffer.byteLength / megabyte };
}

async function growth(): Promise<string> {
  const fewer = gaussians(100_000, 3, "overlapping");
  const more = gaussians(1_000_000, 3, "overlapping");
  const rows: string[][] = [];
  for (const contest of contests) {
    const [small, large] = await inTurns([fewer, more].map((data) => () => measure(contest, data)));
    const change = (from: number, to: number) =>
      `${figure(from)} to ${figure(to)} (${figure(to / from)}x)`;
    rows.push([
      `\`${contest.options.solver}\``,
      change(small.ms, large.ms),
      change(small.megabytes, large.megabytes),
    ]);
  }
  const head = ["Solver", "Time, ms", "Peak WASM memory, MB"];
  return table("From 100,000 to 1,000,000 rows of 3 features", head, rows);
}

/** The bound is four times the data, and 32 MB. */
async function peaks(): Promise<string> {
  const rows: string[][] = [];
  for (const example of largest) {
    const data = example.make();
    const bound = (4 * (data.x.byteLength + data.y.byteLength)) / megabyte + 32;
    const cells: string[] = [];
    for (const contest of contests) {
      const { megabytes } = await measure(contest, data);
      cells.push(megabytes <= bound ? figure(megabytes) : `**${figure(megabytes)}**`);
    }
    rows.push([example.name, figure(bound), ...cells]);
  }
  const solvers = contests.map(({ options }) => `\`${options.solver}\``);
  return table("Peak WASM memory of a fit, MB", ["Data", "Bound", ...solvers], rows);
}

export const runGrowth = async () => [await growth(), await peaks()];
