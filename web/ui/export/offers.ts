import type { Solution } from "../../engine/solution.ts";
import { comparisonCsv, comparisonLatex, comparisonMarkdown } from "../../io/export/comparison.ts";
import { modelsJson } from "../../io/export/models.ts";
import { pointsCsv } from "../../io/export/points-csv.ts";
import { pythonScript } from "../../io/export/python.ts";
import { holdsPoints } from "../../io/export/python-data.ts";
import type { Lab } from "../lab/lab.ts";
import { fileNameFor } from "../share/experiment-file.ts";

/** Called between pieces of long work. It rejects if the work is no longer wanted. */
export type Pause = (fraction: number) => Promise<void>;

export interface Format {
  name: string;
  /** What follows the experiment's title in the file's name. */
  ending: string;
  /** Absent while there is nothing to make it from. */
  make?: (pause: Pause) => Promise<Blob | string> | string;
}

export interface Offer {
  title: string;
  help: string;
  icon: string;
  formats: Format[];
}

const pointsEnding = "-points.csv";

const icons = {
  points: "M4 4v16h16M8.5 15v.01M11 9.5v.01M14.5 14v.01M17.5 7v.01M18.5 11.5v.01",
  table: "M4 6a1 1 0 0 1 1-1h14a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1zM4 10h16M10 10v9",
  models: "M9 4C5 4 8.5 12 4 12c4.5 0 1 8 5 8M15 4c4 0 .5 8 5 8-4.5 0-1 8-5 8",
  scene: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  script: "M8 8l-4 4 4 4M16 8l4 4-4 4M13.5 5l-3 14",
};

async function pointsFile(lab: Lab, { experiment }: Solution, pause: Pause): Promise<Blob> {
  const pieces: Blob[] = [];
  for (const { text, fraction } of pointsCsv(await lab.engine.scoredPoints(experiment))) {
    pieces.push(new Blob([text]));
    await pause(fraction);
  }
  return new Blob(pieces, { type: "text/csv" });
}

async function script(lab: Lab, { experiment, result }: Solution): Promise<string> {
  const scored = await lab.engine.scoredPoints(experiment);
  return pythonScript(experiment, result, scored, fileNameFor(experiment, pointsEnding));
}

/** What can be exported from a solution, in the order shown. */
export function offersFor(lab: Lab, answer: Solution | null): Offer[] {
  const t = lab.t.value;
  // The answer's own experiment may be behind in what only changes the presentation.
  const solution = answer && { ...answer, experiment: lab.experiment.value };
  const fitted = solution?.result.fits.length ? solution : null;
  const format = (
    name: string,
    ending: string,
    source: Solution | null,
    make: (source: Solution, pause: Pause) => Promise<Blob | string> | string,
  ): Format => ({ name, ending, make: source ? (pause) => make(source, pause) : undefined });
  const offer = (kind: keyof typeof icons, formats: Format[], help = t(`export.${kind}Help`)) => ({
    title: t(`export.${kind}`),
    help,
    icon: icons[kind],
    formats,
  });

  const isLarge = solution && !holdsPoints(solution.result.rows, solution.result.features.length);
  return [
    offer("points", [
      format("CSV", pointsEnding, solution, (source, pause) => pointsFile(lab, source, pause)),
    ]),
    offer("table", [
      format("CSV", "-table.csv", fitted, (source) => comparisonCsv(source, t)),
      format("Markdown", "-table.md", fitted, (source) => comparisonMarkdown(source, t)),
      format("LaTeX", "-table.tex", fitted, (source) => comparisonLatex(source, t)),
    ]),
    offer("models", [format("JSON", "-models.json", fitted, modelsJson)]),
    offer("scene", [{ name: "PNG", ending: ".png", make: (solution && lab.capture) ?? undefined }]),
    offer(
      "script",
      [format("Python", ".py", fitted, (source) => script(lab, source))],
      isLarge ? t("export.scriptNeedsPoints") : undefined,
    ),
  ];
}
