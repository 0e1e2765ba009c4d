import { fitsInLink } from "../../experiment/link.ts";
import { addressOf } from "../../site/address.ts";
import { OfferedControls } from "../controls/control-panel.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";
import { Comparison } from "../table/comparison.tsx";
import css from "./embed.css?inline";
import { Logo } from "./logo.tsx";
import { Tabs } from "./tabs.tsx";
import { Caption, LessonCard, Timeline, Viewport } from "./viewport.tsx";

const openIcon =
  "M14 5h5v5m0-5-8 8M10 6H6.5A1.5 1.5 0 0 0 5 7.5v10A1.5 1.5 0 0 0 6.5 19h10a1.5 1.5 0 0 0 1.5-1.5V14";

function OpenInPlayground() {
  const lab = useLab();
  const experiment = lab.experiment.value;
  if (!fitsInLink(experiment)) return null;
  const label = lab.t.value("app.openFull");
  return (
    <a
      href={addressOf({ ...experiment, view: "full" })}
      target="_blank"
      rel="noopener"
      aria-label={label}
      title={label}
    >
      <span>{label}</span>
      <Icon path={openIcon} />
    </a>
  );
}

/** The compact layout, with the controls and panels that its author chose. */
export function Embed() {
  const lab = useLab();
  const { title, note, lesson, controls, panels } = lab.experiment.value;
  const hasSide =
    lesson !== "" ||
    controls.length > 0 ||
    panels.some((name) => name !== "timeline" && name !== "tools");
  // On a host's page, the main landmark and the first heading are the host's.
  const [Frame, Heading] = lab.isPage.value ? (["main", "h1"] as const) : (["div", "p"] as const);
  return (
    <Frame class={hasSide ? "embed with-side" : "embed"}>
      <style>{css}</style>
      <div class="embed-bar">
        <Logo />
        <Heading title={title}>{title || "Hyperplane Lab"}</Heading>
        <OpenInPlayground />
      </div>
      <div class="embed-scene">
        <Caption note={note} />
        <Viewport />
      </div>
      <div class="embed-rest">
        {lab.shows("timeline") && <Timeline />}
        {hasSide && (
          <div class="embed-side">
            {lesson && <LessonCard />}
            <OfferedControls />
            {lab.shows("table") && <Comparison />}
            <Tabs />
          </div>
        )}
      </div>
    </Frame>
  );
}
