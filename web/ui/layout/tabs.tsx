import { useRef } from "preact/hooks";
import { type TabName, tabNames } from "../../experiment/experiment.ts";
import { lazy } from "../kit/lazy.tsx";
import { useLab } from "../lab/context.ts";
import { reveal } from "./reveal.ts";

const panels = {
  method: lazy(() => import("../method/method-panel.tsx").then((m) => m.MethodPanel)),
  plots: lazy(() => import("../plots/plots-panel.tsx").then((m) => m.PlotsPanel)),
  sweep: lazy(() => import("../sweep/sweep-panel.tsx").then((m) => m.SweepPanel)),
  repeat: lazy(() => import("../repeat/repeat-panel.tsx").then((m) => m.RepeatPanel)),
} satisfies Record<TabName, unknown>;

export function Tabs() {
  const lab = useLab();
  const t = lab.t.value;
  const names = tabNames.filter((name) => lab.shows(name));
  const current = names.find((name) => name === lab.experiment.value.tab) ?? names[0];
  // Once opened, Repeat stays: a look at another tab must not cancel its run or drop its results.
  const keepsRepeat = useRef(false);
  keepsRepeat.current ||= current === "repeat";
  const tabs = useRef<HTMLDivElement>(null);
  if (!current) return null;

  const choose = (tab: TabName) => {
    lab.adjust({ tab });
    if (tabs.current) reveal(tabs.current);
  };
  const moveByKey = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const at = names.indexOf(current);
    const moves: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = [...event.currentTarget.querySelectorAll("button")].at(to % names.length);
    tab?.focus();
    tab?.click();
  };
  const mounted = names.filter(
    (name) => name === current || (name === "repeat" && keepsRepeat.current),
  );
  return (
    <div class="tabs" ref={tabs}>
      <div class="tab-list" role="tablist" onKeyDown={moveByKey}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => choose(name)}
          >
            {t(`panel.${name}`)}
          </button>
        ))}
      </div>
      {mounted.map((name) => {
        const Panel = panels[name];
        return (
          <div
            key={name}
            class="tab-panel"
            role="tabpanel"
            aria-label={t(`panel.${name}`)}
            hidden={name !== current}
          >
            <Panel />
          </div>
        );
      })}
    </div>
  );
}
