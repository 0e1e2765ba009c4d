import type { Experiment, PanelName, TabName } from "../experiment/experiment.ts";
import { readLink } from "../experiment/link.ts";
import { defaults } from "../experiment/parameters.ts";
import type { Step } from "./lesson.ts";

const union = <T>(...lists: (readonly T[])[]) => [...new Set(lists.flat())];

/** The tab that a step asks the reader to look at. The default one counts if `panels` names it. */
export const tabOf = ({ tab, panels }: Experiment): TabName | null =>
  tab !== defaults.tab || panels.includes(tab) ? tab : null;

/** What an embed must show for a step to make sense. */
function panelsFor({ panels, tab, step }: Experiment): PanelName[] {
  return union<PanelName>(
    panels,
    tab === defaults.tab ? [] : [tab],
    step === null ? [] : ["timeline"],
  );
}

/** The link that a step shows, before or after the reader's choice. */
export const linkAt = ({ link, question }: Step, choice: number | null): string =>
  choice === null ? link : (question?.link ?? link);

/** The experiment that a lesson's link opens, seen the way that the reader has chosen. */
export function stepExperiment(
  link: string,
  { lesson, page, choice }: Pick<Experiment, "lesson" | "page" | "choice">,
  reader: Experiment,
  isEmbedded: boolean,
): Experiment {
  const step = readLink(link);
  const { lang, theme, projector, view, panels, controls } = reader;
  const layout = isEmbedded
    ? { panels: union(panels, panelsFor(step)), controls: union(step.controls, controls) }
    : { panels };
  return { ...step, ...layout, lesson, page, choice, lang, theme, projector, view };
}
