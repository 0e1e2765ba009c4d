import { useEffect, useMemo } from "preact/hooks";
import { formatCount } from "../kit/format.ts";
import { closeIcon, IconButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Swatch } from "../kit/swatch.tsx";
import { useLab } from "../lab/context.ts";
import { Player } from "./player.ts";
import css from "./timeline.css?inline";

const StepRule = lazy(async () => (await import("./step-rule.tsx")).StepRule);

const icons = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  previousPass: "M17 7l-5 5 5 5M8 7v10",
  previous: "M14.5 7l-5 5 5 5",
  next: "M9.5 7l5 5-5 5",
  nextPass: "M7 7l5 5-5 5M16 7v10",
};

export function Timeline() {
  const lab = useLab();
  const t = lab.t.value;
  const player = useMemo(() => new Player(lab), [lab]);
  useEffect(() => player.start(), [player]);

  const learner = player.learner.value;
  if (!learner) {
    // A lesson or an embed leaves the learners out on purpose.
    if (lab.experiment.value.lesson || lab.compact.value) return null;
    return (
      <div class="timeline">
        <style>{css}</style>
        <p class="timeline-bar muted">{t("timeline.noLearner")}</p>
      </div>
    );
  }

  const length = player.length.value;
  const position = player.position.value;
  const playing = player.playing.value;
  const button = (name: keyof typeof icons, onClick: () => void) => (
    <IconButton path={icons[name]} label={t(`timeline.${name}`)} onClick={onClick} />
  );
  const rows = Math.min(4, (lab.solution.value?.result.features.length ?? 3) + 1);
  return (
    <div class="timeline">
      <style>{css}</style>
      <div class="timeline-bar">
        <div class="timeline-buttons">
          {button(playing ? "pause" : "play", () => player.toggle())}
          {button("previousPass", () => player.stepPass(-1))}
          {button("previous", () => player.stepUpdate(-1))}
          {button("next", () => player.stepUpdate(1))}
          {button("nextPass", () => player.stepPass(1))}
        </div>
        <label class="timeline-track">
          <span class="timeline-caption">
            <Swatch name={learner} />
            <span class="timeline-learner">{t(`name.${learner}`)}</span>
            <span class="muted">
              {player.replaying.value
                ? t("timeline.position", { position, length })
                : t("timeline.length", { length })}
            </span>
          </span>
          <input
            type="range"
            aria-label={t("timeline.scrub")}
            aria-valuetext={t("timeline.position", { position, length })}
            max={length}
            value={position}
            style={{ "--fill": position / (length || 1), "--accent": `var(--${learner})` }}
            onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
          />
        </label>
        <select
          aria-label={t("timeline.speed")}
          title={t("timeline.speed")}
          value={player.speed.value}
          onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
        >
          {player.speeds.value.map((speed) => (
            <option key={speed} value={speed}>
              {t("timeline.perSecond", { speed: formatCount(speed) })}
            </option>
          ))}
        </select>
      </div>
      {player.replaying.value && (
        <div class="timeline-step" style={{ "--rows": rows }}>
          <StepRule announce={!playing} />
          <IconButton path={closeIcon} label={t("timeline.close")} onClick={() => player.close()} />
        </div>
      )}
    </div>
  );
}
