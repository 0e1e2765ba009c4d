import { effect } from "@preact/signals";
import { fitsInLink, writeLink } from "../experiment/link.ts";
import type { Lab } from "../ui/lab/lab.ts";
import { isSaved } from "../ui/share/experiment-file.ts";

// Safari throws after 100 history changes in 10 seconds.
const pauseBetweenWrites = 150;

/** Whether the user has points that neither the address nor a file holds. */
function wouldLosePoints(lab: Lab): boolean {
  const experiment = lab.experiment.peek();
  if (!fitsInLink(experiment) && !isSaved(experiment.points)) return true;
  // An embed does not hold up its host's page for points that the reader has put aside.
  const own = lab.ownPoints.peek();
  return !lab.compact.peek() && own !== experiment.points && !isSaved(own);
}

/** Keeps the address bar and the experiment in step, both ways, until `signal` aborts. */
export function followAddressBar(lab: Lab, signal: AbortSignal): void {
  // A one-file download opens with points of its own, which a reload finds again without a link.
  const builtInPoints = lab.experiment.peek().points;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let behind = false;

  const fragment = () => {
    const experiment = lab.experiment.peek();
    if (fitsInLink(experiment)) return writeLink(experiment);
    return experiment.points === builtInPoints ? "" : writeLink({ ...experiment, points: null });
  };
  const write = () => {
    behind = pause !== undefined;
    if (behind || lab.refusal.peek()) return;
    try {
      history.replaceState(history.state, "", `${location.href.replace(/#.*/, "")}#${fragment()}`);
    } catch {
      // A preview made from a blob or srcdoc may have no address that can change.
    }
    pause = setTimeout(() => {
      pause = undefined;
      if (behind) write();
    }, pauseBetweenWrites);
  };

  if (location.hash) lab.openLink(location.hash);
  const stop = effect(() => {
    if (lab.experiment.value && !lab.refusal.value) write();
  });
  signal.addEventListener("abort", () => {
    stop();
    clearTimeout(pause);
  });
  window.addEventListener(
    "hashchange",
    ({ newURL }) => {
      lab.openLink(new URL(newURL).hash);
    },
    { signal },
  );
  window.addEventListener(
    "beforeunload",
    (event) => {
      if (wouldLosePoints(lab)) event.preventDefault();
    },
    { signal },
  );
}
