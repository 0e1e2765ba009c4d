import { prefersReducedMotion } from "../lab/surroundings.ts";

const patienceMilliseconds = 3000;

/** Scrolls an element into view, and again as its content arrives, until the reader moves on. */
export function reveal(element: Element): void {
  const behavior = prefersReducedMotion.value ? "instant" : "smooth";
  const sizes = new ResizeObserver(() => element.scrollIntoView({ block: "nearest", behavior }));
  const listeners = new AbortController();
  const stop = () => {
    sizes.disconnect();
    listeners.abort();
  };
  sizes.observe(element);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, stop, { signal: listeners.signal, capture: true, passive: true });
  }
  setTimeout(stop, patienceMilliseconds);
}
