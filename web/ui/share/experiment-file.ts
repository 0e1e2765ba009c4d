import type { Experiment } from "../../experiment/experiment.ts";
import { limits } from "../../experiment/limits.ts";
import { experimentFileExtension, readLink, writeLink } from "../../experiment/link.ts";
import type { Points } from "../../experiment/points.ts";
import { Problem } from "../../messages/problem.ts";
import { download } from "../kit/download.ts";
import type { Lab } from "../lab/lab.ts";

const savedPoints = new WeakSet<Points>();

/** Whether a file holds these points, if there are any. */
export const isSaved = (points: Points | null) => !points || savedPoints.has(points);

export function markSaved({ points }: Experiment): void {
  if (points) savedPoints.add(points);
}

export function fileNameFor({ title }: Experiment, extension: string): string {
  const words = title
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60);
  return (words || "experiment") + extension;
}

export function saveExperimentFile(experiment: Experiment): void {
  const name = fileNameFor(experiment, experimentFileExtension);
  download(name, `${writeLink(experiment)}\n`, "application/octet-stream");
  markSaved(experiment);
}

/** A file that does not open leaves the current experiment as it was. */
export function openSavedText(lab: Lab, text: string): void {
  try {
    if (!text.trimStart().startsWith("v=")) throw new Problem("problem.notAnExperiment");
    const experiment = readLink(text, limits.fileBytes);
    markSaved(experiment);
    lab.open(experiment);
  } catch (error) {
    lab.report(error);
  }
}

export async function openExperimentFile(lab: Lab, file: File): Promise<void> {
  lab.dialog.value = null;
  try {
    if (file.size > limits.fileBytes * 1.5) {
      throw new Problem("problem.unpackedTooLarge", { limit: limits.fileBytes / 2 ** 20 });
    }
    openSavedText(lab, await file.text());
  } catch (error) {
    lab.report(error);
  }
}
