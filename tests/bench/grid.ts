// Many data sets that were not picked by hand, summed up by the closest race.

import { grid } from "./cases.ts";
import { type Contest, contests } from "./contests.ts";
import { table } from "./markdown.ts";
import { prepare, race, ratioOf, type Track } from "./races.ts";

interface Closest {
  /** The ratio over its target. */
  lead: number;
  cells: string[];
}

/** Only the slow peers are cut short, whose ratios are never the lowest. */
const patience = (_peer: unknown, targetMs: number) => Math.max(50, 3 * targetMs);

async function closestRaces(track: Track, contest: Contest, features: number) {
  const found: Closest[] = [];
  for (const example of grid(features).filter(({ C }) => contest.usesC || C === 1)) {
    const result = await race(track, contest, example, await prepare(track, example), patience);
    const laps = result.laps.filter((lap) => lap !== null);
    const lap = laps.reduce((one, other) => (other.ms < one.ms ? other : one));
    const cells = [ratioOf(lap, result), lap.peer, example.name];
    found.push({ lead: lap.ms / result.ms / lap.target, cells });
    console.error(`${contest.options.solver}: ${cells.join(" | ")}`);
  }
  return found.sort((one, other) => one.lead - other.lead);
}

export async function runGrid(track: Track, isWanted: (name: string) => boolean) {
  const rows: string[][] = [];
  for (const contest of contests) {
    for (const features of [2, 3, 20, 100]) {
      const { solver } = contest.options;
      if (!isWanted(`grid ${solver} ${features}`)) continue;
      const found = await closestRaces(track, contest, features);
      const met = found.filter(({ lead }) => lead >= 1).length;
      const count = `${met} of ${found.length}`;
      rows.push([`\`${solver}\``, String(features), count, ...(found[0]?.cells ?? [])]);
    }
  }
  const head = ["Solver", "Features", "Meet the target", "Lowest ratio", "Against", "On"];
  return table("The grid", head, rows);
}
