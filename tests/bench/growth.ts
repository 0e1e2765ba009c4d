// How time and memory grow from 100,000 rows to 1,000,000.

import { type Data, gaussians } from "./cases.ts";
import { type Contest, contests } from "./contests.ts";
import { loadLibrary } from "./library.ts";
import { figure, table } from "./markdown.ts";
import { timeFit } from "./timing.js";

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

export async function runGrowth(): Promise<string> {
  const fewer = gaussians(100_000, 3, "overlapping");
  const more = gaussians(1_000_000, 3, "overlapping");
  const allowed = (4 * (more.x.byteLength + more.y.byteLength)) / megabyte + 32;
  const rows: string[][] = [];
  for (const contest of contests) {
    const [small, large] = [await measure(contest, fewer), await measure(contest, more)];
    const change = (from: number, to: number) =>
      `${figure(from)} to ${figure(to)} (${figure(to / from)}x)`;
    rows.push([
      `\`${contest.options.solver}\``,
      change(small.ms, large.ms),
      change(small.megabytes, large.megabytes),
      large.megabytes <= allowed ? "yes" : "**no**",
    ]);
  }
  const head = ["Solver", "Time, ms", "Peak WASM memory, MB", `Within ${figure(allowed)} MB`];
  return table("From 100,000 to 1,000,000 rows of 3 features", head, rows);
}
