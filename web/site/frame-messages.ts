import { effect } from "@preact/signals";
import { writeLink } from "../experiment/link.ts";
import type { Points } from "../experiment/points.ts";
import type { Lab } from "../ui/lab/lab.ts";

/** The postMessage interface of docs/embedding.md. Only the embedding page is heard or told. */
export function answerParent(lab: Lab, signal: AbortSignal): void {
  let parentsPoints: Points | null = null;
  let stopReporting = () => {};

  const report = (origin: string) => {
    const post = (type: string, fields: object) =>
      parent.postMessage({ type: `hyperplane-lab:${type}`, ...fields }, origin);
    const problem = lab.refusal.value ?? lab.failure.value;
    const answer = lab.answer.value;
    if (problem) post("error", { message: lab.t.peek()(problem.key, problem.values) });
    else if (!answer) return;
    // Planes and multipliers say much about the points, so a reader's own data keeps them too.
    else if (answer.experiment.points && answer.experiment.points !== parentsPoints)
      post("private", {});
    else post("result", { link: writeLink(lab.experiment.peek()), result: answer.result });
  };

  window.addEventListener(
    "message",
    ({ source, origin, data }) => {
      if (source !== parent) return;
      // reveal.js says when the frame's slide comes and goes.
      if (data === "slide:start" || data === "slide:stop")
        lab.visible.value = data === "slide:start";
      const setsLink = data?.type === "hyperplane-lab:set-link";
      if (!setsLink && data?.type !== "hyperplane-lab:subscribe") return;
      stopReporting();
      if (setsLink) {
        lab.openLink(data.link);
        if (!lab.refusal.peek()) parentsPoints = lab.experiment.peek().points;
      }
      stopReporting = effect(() => report(origin === "null" ? "*" : origin));
    },
    { signal },
  );
  signal.addEventListener("abort", () => stopReporting());
  parent.postMessage({ type: "hyperplane-lab:ready" }, "*");
}
