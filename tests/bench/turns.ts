// A shared machine can run at half speed for a second or so, which would decide a ratio if each
// side were timed in one stretch.

const turns = 3;
/** Work this long evens out such a spell by itself. */
const longMs = 1000;

/** Each side's quickest result. Null is a side that was stopped, which gets no further turn. */
export async function inTurns<T extends { ms: number } | null>(sides: (() => Promise<T>)[]) {
  const best: T[] = [];
  for (const side of sides) best.push(await side());
  for (let turn = 1; turn < turns; turn++) {
    for (const [at, side] of sides.entries()) {
      const held = best[at];
      if (!held || held.ms > longMs) continue;
      const result = await side();
      if (result && result.ms < held.ms) best[at] = result;
    }
  }
  return best;
}
