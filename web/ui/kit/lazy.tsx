import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTranslate } from "../lab/context.ts";

/** A component whose code is downloaded when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType<{ retry(): void }> = DownloadFailed,
) {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props: Props) => {
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (failed || loaded.peek()) return;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => setFailed(true),
      );
    }, [failed]);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return failed ? <Failed retry={() => setFailed(false)} /> : null;
  };
}

export function DownloadFailed({ retry }: { retry(): void }) {
  const t = useTranslate();
  return (
    <p class="callout danger" role="alert">
      {t("app.downloadFailed")}{" "}
      <button type="button" class="button" onClick={retry}>
        {t("app.retry")}
      </button>
    </p>
  );
}
