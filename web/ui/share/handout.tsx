import type { Message } from "../../messages/problem.ts";
import { isLocalAddress } from "../../site/address.ts";
import { CopyField } from "../kit/copy-field.tsx";
import { useTranslate } from "../lab/context.ts";

interface HandoutProps {
  label: string;
  text: string;
  rows?: number;
  warning?: Message | null;
}

/** Text to copy that holds this page's address, with what may keep it from working for others. */
export function Handout({ warning, ...field }: HandoutProps) {
  const t = useTranslate();
  return (
    <>
      <div class="field">
        {/* The box has the same words as its accessible name. */}
        <span aria-hidden="true">{field.label}</span>
        <CopyField {...field} />
      </div>
      {warning && <p class="callout small warning">{t(warning.key, warning.values)}</p>}
      {isLocalAddress && <p class="callout small">{t("share.local")}</p>}
    </>
  );
}
