import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Points } from "../../experiment/points.ts";
import { pickPoints } from "../../experiment/presets.ts";
import { nameRest } from "../../io/choose/select.ts";
import type { ReadOptions } from "../../io/read/table.ts";
import type { Message } from "../../messages/problem.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";
import { ClassFields } from "./class-fields.tsx";
import { ColumnTable } from "./column-table.tsx";
import { Outcome } from "./outcome.tsx";
import { ReadingOptions } from "./reading-options.tsx";
import { scalesDiffer } from "./scales.ts";
import { tableIcon } from "./source-picker.tsx";
import { useReader } from "./use-reader.ts";

/** It keeps its last answer while new points are on their way, so that the dialog holds still. */
function useScalesDiffer(points: Points | null): boolean {
  const last = useRef(false);
  last.current = useMemo(() => (points ? scalesDiffer(points) : last.current), [points]);
  return last.current;
}

/** The second step: the source is read, and its guesses are shown for the user to change. */
export function Review({ source, onBack }: { source: File | string; onBack(): void }) {
  const lab = useLab();
  const t = lab.t.value;
  const [options, setOptions] = useState<ReadOptions>({ unnamed: t("import.column") });
  const [refusal, setRefusal] = useState<Message | null>(null);
  const close = () => {
    lab.dialog.value = null;
  };
  const reader = useReader(source, options);
  const { preview, points, progress } = reader;
  const [standardize, setStandardize] = useState(true);
  const offersScaling = useScalesDiffer(points);
  const adopt = () => {
    if (!points) return;
    const scaling = offersScaling && { standardize };
    if (lab.changeData({ ...pickPoints(nameRest(points, t)), ...scaling })) return close();
    // The page's notice would be hidden behind the dialog.
    setRefusal(lab.notice.peek());
    lab.notice.value = null;
  };
  useEffect(() => setRefusal(null), [preview]);

  const outcome = preview?.outcome;
  const problem = reader.problem ?? (outcome && "problem" in outcome ? outcome.problem : refusal);
  const optionsBox = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (optionsBox.current && problem?.key.startsWith("read.")) optionsBox.current.open = true;
  }, [problem]);

  const footer = (
    <>
      <button type="button" class="button" onClick={close}>
        {t("app.cancel")}
      </button>
      <button
        type="button"
        class="button primary"
        disabled={!points || problem !== null}
        onClick={adopt}
      >
        {t("import.use")}
      </button>
    </>
  );
  return (
    <Dialog title={t("import.title")} wide footer={footer}>
      <div class="stack">
        <div class="import-source">
          <Icon path={tableIcon} onTile />
          <div>
            <h3>{typeof source === "string" ? t("import.pasted") : source.name}</h3>
            <p class="muted small">
              {preview && t("import.size", { rows: preview.rows, columns: preview.columns.length })}
              {progress !== null && t("import.reading")}
            </p>
          </div>
          <button type="button" class="button" onClick={onBack}>
            {t("import.another")}
          </button>
        </div>
        {progress !== null && (
          // Decoding and unpacking come first, and cannot say how far they are.
          <progress aria-label={t("import.reading")} {...(progress > 0 && { value: progress })} />
        )}
        {preview && <ClassFields {...reader} preview={preview} />}
        {preview && <ColumnTable {...reader} preview={preview} />}
        {problem && (
          <p class="callout danger" role="alert">
            {t(problem.key, problem.values)}
          </p>
        )}
        {outcome && "report" in outcome && (
          <Outcome {...outcome} features={preview.features.length} />
        )}
        {offersScaling && !problem && (
          <label class="check">
            <input
              type="checkbox"
              checked={standardize}
              onChange={() => setStandardize(!standardize)}
            />
            {t("parameter.standardize.offer")}
          </label>
        )}
        <details ref={optionsBox} class="import-options">
          <summary>{t("import.options")}</summary>
          <ReadingOptions
            options={options}
            dialect={preview?.dialect}
            sheets={reader.sheets}
            isFile={typeof source !== "string"}
            onChange={(change) => setOptions({ ...options, ...change })}
          />
        </details>
      </div>
    </Dialog>
  );
}
