import { notices } from "../../site/notices.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useLab } from "../lab/context.ts";

export function SettingsDialog() {
  const lab = useLab();
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const choices = [
    {
      key: "theme",
      legend: t("settings.theme"),
      labels: { auto: t("settings.system"), light: t("settings.light"), dark: t("settings.dark") },
    },
    {
      key: "lang",
      legend: t("settings.language"),
      // Each language goes by its own name, so that a reader can find it from the other.
      labels: { auto: t("settings.browser"), en: "English", zh: "简体中文" },
    },
  ] as const;
  return (
    <Dialog title={t("app.settings")}>
      <div class="stack">
        {choices.map(({ key, legend, labels }) => (
          <fieldset key={key}>
            <legend>
              <h3>{legend}</h3>
            </legend>
            <div class="row" style="column-gap: 1.4em">
              {Object.entries(labels).map(([value, label]) => (
                <label key={value} class="check">
                  <input
                    type="radio"
                    name={key}
                    checked={experiment[key] === value}
                    onChange={() => lab.set(key, value)}
                  />
                  {label}
                </label>
              ))}
            </div>
          </fieldset>
        ))}
        <label class="check">
          <input
            type="checkbox"
            checked={experiment.projector}
            onChange={() => lab.change({ projector: !experiment.projector })}
          />
          <span>
            {t("settings.projector")} <span class="muted">{t("help.projector")}</span>
          </span>
        </label>
        <p class="muted small">{t("settings.about")}</p>
        <details class="small">
          <summary>{t("settings.licences")}</summary>
          <textarea
            class="mono"
            readOnly
            rows={12}
            lang="en"
            aria-label={t("settings.licences")}
            value={notices}
          />
        </details>
      </div>
    </Dialog>
  );
}
