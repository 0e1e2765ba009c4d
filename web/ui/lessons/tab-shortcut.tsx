import { useMemo } from "preact/hooks";
import { readLink } from "../../experiment/link.ts";
import { tabOf } from "../../lessons/step-experiment.ts";
import { useLab } from "../lab/context.ts";

/** A way to the tab that a step's link opens, which on a phone is far below the lesson. */
export function TabShortcut({ link }: { link: string }) {
  const lab = useLab();
  const t = lab.t.value;
  const tab = useMemo(() => tabOf(readLink(link)), [link]);
  if (!tab || !lab.shows(tab)) return null;

  const go = (root: ParentNode) => {
    lab.adjust({ tab });
    requestAnimationFrame(() => {
      const opened = root.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]');
      opened?.focus({ preventScroll: true });
      opened?.closest(".tabs")?.scrollIntoView({ block: "nearest" });
    });
  };
  return (
    <button
      type="button"
      class="button lesson-shortcut"
      onClick={({ currentTarget }) => go(currentTarget.getRootNode() as ParentNode)}
    >
      {t("lessons.goToTab", { tab: t(`panel.${tab}`) })}
    </button>
  );
}
