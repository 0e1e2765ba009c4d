// Runs as it is in Node and in the page.

/**
 * The best time of as many runs as fill 30 ms at that pace, and of at least `runs`.
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<{ ms: number, value: T }>}
 */
export async function bestOf(work, runs = 3) {
  const began = performance.now();
  let ms = Number.POSITIVE_INFINITY;
  for (let run = 1; ; run++) {
    const start = performance.now();
    const value = await work();
    const end = performance.now();
    ms = Math.min(ms, end - start);
    if (run >= runs && (run * ms > 30 || end - began > 1000)) return { ms, value };
  }
}

/** Times the public `fit`, copying included. */
export async function timeFit(library, x, y, options) {
  const { ms, value } = await bestOf(() => library.fit(x, y, options));
  return { ms, w: [...value.w], b: value.b, iterations: value.iterations };
}
