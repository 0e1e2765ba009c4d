import type { Experiment } from "../experiment/experiment.ts";
import { writeLink } from "../experiment/link.ts";

const scriptName = "hyperplane-lab.js";

// `currentScript` is only set while the script first runs.
const script = (document.currentScript ??
  document.querySelector(`script[src*="${scriptName}"]`)) as HTMLScriptElement | null;

/** The playground that this script came with. A one-file download is its own playground. */
function playgroundAddress(): string {
  const isOwnPage = document.querySelector("hyperplane-lab[page]") || !script?.src;
  return isOwnPage ? location.href.replace(/#.*/, "") : new URL("index.html", script.src).href;
}

export function addressOf(experiment: Experiment): string {
  return `${playgroundAddress()}#${writeLink(experiment)}`;
}

/** Null in a one-file download. */
export const scriptAddress = script?.src || null;

export const isLocalAddress =
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
