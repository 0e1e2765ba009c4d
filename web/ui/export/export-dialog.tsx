import { useEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../messages/translate.ts";
import { Dialog } from "../kit/dialog.tsx";
import { download } from "../kit/download.ts";
import { downloadIcon, Icon } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";
import { fileNameFor } from "../share/experiment-file.ts";
import css from "./export.css?inline";
import { type Format, offersFor, type Pause } from "./offers.ts";

/** A message, unlike a timer, is not slowed down in a background tab. */
const nextTask = () =>
  new Promise<unknown>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export function ExportDialog() {
  const lab = useLab();
  const t = lab.t.value;
  const answer = lab.answer.value;
  const [progress, setProgress] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const pause: Pause = async (fraction) => {
    setProgress(fraction < 1 ? fraction : null);
    await nextTask();
    closing.signal.throwIfAborted();
  };
  const save = async ({ ending, make }: Format) => {
    if (!make) return;
    setFailure(null);
    try {
      const name = fileNameFor(lab.experiment.peek(), ending);
      download(name, await make(pause), "application/octet-stream");
    } catch (error) {
      setFailure(explain(error, t));
      setProgress(null);
    }
  };

  return (
    <Dialog title={t("export.title")}>
      <style>{css}</style>
      <div class="stack">
        {!answer && <p class="callout">{t("export.waiting")}</p>}
        <ul class="export-offers">
          {offersFor(lab, answer).map(({ title, help, icon, formats }) => (
            <li key={title}>
              <Icon path={icon} onTile />
              <div>
                <h3>{title}</h3>
                <p class="muted small">{help}</p>
              </div>
              <div class="row">
                {formats.map((format) => (
                  <button
                    key={format.name}
                    type="button"
                    class="button"
                    aria-label={t("export.download", { what: title, format: format.name })}
                    disabled={!format.make}
                    onClick={() => progress === null && save(format)}
                  >
                    {formats.length === 1 && <Icon path={downloadIcon} />}
                    {format.name}
                  </button>
                ))}
              </div>
            </li>
          ))}
        </ul>
        {progress !== null && <progress aria-label={t("export.working")} value={progress} />}
        {failure && (
          <p class="callout danger" role="alert">
            {failure}
          </p>
        )}
        <p class="muted small">{t("export.elsewhere")}</p>
      </div>
    </Dialog>
  );
}
