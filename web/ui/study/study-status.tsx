import { useTranslate } from "../lab/context.ts";
import type { Study } from "./study.ts";

/** A running study's progress, with a way to stop it, or why it failed. */
export function StudyStatus<T>({ study }: { study: Study<T> }) {
  const t = useTranslate();
  const failure = study.failure.value;
  const progress = study.progress.value;
  if (failure) {
    return (
      <p class="callout danger" role="alert">
        {t(failure.key, failure.values)}
      </p>
    );
  }
  if (progress === null) return null;
  return (
    <div class="row">
      <progress aria-label={t("study.progress")} value={progress} style={{ flex: 1 }} />
      <button type="button" class="button" onClick={() => study.cancel()}>
        {t("app.cancel")}
      </button>
    </div>
  );
}
