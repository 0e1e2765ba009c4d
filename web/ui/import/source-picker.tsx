import { useRef, useState } from "preact/hooks";
import { limits } from "../../experiment/limits.ts";
import { Icon } from "../kit/icon.tsx";
import { useTranslate } from "../lab/context.ts";

export const tableIcon =
  "M4 6a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zM4 9.5h16M4 14.75h16M10 4v16";

const example = "length,width,class\n5.1,3.5,a\n6.4,2.9,b";

/** The first step: choose a file, or type a table. The dialog catches drops and pastes. */
export function SourcePicker({ onSource }: { onSource(source: File | string): void }) {
  const t = useTranslate();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const { rows, features, cells } = limits;
  return (
    <div class="stack">
      <div class="import-zone">
        <Icon path={tableIcon} onTile />
        <h3>{t("import.drop")}</h3>
        <p class="muted small">{t("import.formats")}</p>
        <button type="button" class="button primary" onClick={() => input.current?.click()}>
          {t("import.choose")}
        </button>
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onSource(file);
          }}
        />
      </div>
      <label class="field">
        <span>{t("import.paste")}</span>
        <textarea
          class="mono"
          rows={3}
          placeholder={example}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {text.trim() && (
        <div class="row">
          <button type="button" class="button" onClick={() => onSource(text)}>
            {t("import.preview")}
          </button>
        </div>
      )}
      <p class="muted small">{t("import.promise", { rows, features, cells })}</p>
    </div>
  );
}
