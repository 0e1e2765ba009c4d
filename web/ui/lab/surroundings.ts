import { type ReadonlySignal, signal } from "@preact/signals";

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const prefersDark = watchMedia("(prefers-color-scheme: dark)");
export const prefersReducedMotion = watchMedia("(prefers-reduced-motion: reduce)");
/** The full page's three columns fit, and it does not scroll. Kept in step with playground.css. */
export const isWide = watchMedia("(min-width: 1100px) and (min-height: 560px)");
/** There is a mouse, and room for a column of controls beside the scene. */
export const isDesktop = watchMedia("(min-width: 760px) and (not (pointer: coarse))");
export const isFramed = window.parent !== window;
