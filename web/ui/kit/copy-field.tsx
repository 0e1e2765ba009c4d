import { useEffect, useRef, useState } from "preact/hooks";
import { useTranslate } from "../lab/context.ts";

/** Text with a Copy button. Where the clipboard is blocked, the button selects the text instead. */
export function CopyField({
  label,
  text,
  rows = 2,
}: {
  label: string;
  text: string;
  rows?: number;
}) {
  const t = useTranslate();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"app.copied" | "app.copyBlocked" | null>(null);
  useEffect(() => setOutcome(null), [text]);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("app.copied");
    } catch {
      field.current?.focus();
      field.current?.select();
      setOutcome("app.copyBlocked");
    }
  };
  return (
    <div class="copy-field">
      <textarea ref={field} class="mono" readOnly rows={rows} aria-label={label} value={text} />
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          {t("app.copy")}
        </button>
        <span class="muted" role="status">
          {outcome && t(outcome)}
        </span>
      </div>
    </div>
  );
}
