import { describeError, Problem } from "../messages/problem.ts";

/** Anything but a Problem may have stopped the C++ half way, so that its core must not be reused. */
export const breaksCore = (error: unknown) => !(error instanceof Problem);

export function asProblem(error: unknown): Problem {
  // Each browser has its own words and its own type of error for this.
  if (/out of memory|allocat/i.test(String(error))) return new Problem("engine.outOfMemory");
  const { key, values } = describeError(error);
  return new Problem(key, values);
}
