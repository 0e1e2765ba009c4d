import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../engine/results.ts";
import { lazy } from "../kit/lazy.tsx";
import { useLab } from "../lab/context.ts";
import { Stage } from "../stage/stage.tsx";
import { describeResult } from "../table/describe.ts";

export const Timeline = lazy(() => import("../timeline/timeline.tsx").then((m) => m.Timeline));
export const LessonCard = lazy(() =>
  import("../lessons/lesson-card.tsx").then((m) => m.LessonCard),
);

/** What a screen reader hears. It waits for a drag to rest. */
function LiveDescription({ result }: { result: Result }) {
  const latest = describeResult(result, useLab().t.value);
  const [spoken, setSpoken] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(latest), 600);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <p class="visually-hidden" role="status">
      {spoken}
    </p>
  );
}

function EngineState() {
  const lab = useLab();
  const t = lab.t.value;
  const progress = lab.progress.value;
  const failure = lab.failure.value;
  const result = lab.solution.value?.result;
  return (
    <>
      {progress !== null && (
        <progress class="fit-progress" value={progress} aria-label={t("app.fitting")} />
      )}
      {failure && (
        <div class="fit-failure">
          <p class="callout danger row" role="alert">
            {t(failure.key, failure.values)}
            <button type="button" class="button" onClick={() => lab.retry()}>
              {t("app.retry")}
            </button>
          </p>
        </div>
      )}
      {result && <LiveDescription result={result} />}
    </>
  );
}

/** The scene, with what the engine has to say about it. */
export function Viewport() {
  return (
    <div class="viewport">
      <Stage />
      <EngineState />
    </div>
  );
}

/** The author's words. */
export function Caption({ title, note }: { title?: string; note: string }) {
  if (!title && !note) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls, by keyboard too.
    <div class="caption" tabIndex={0}>
      {title && <h2>{title}</h2>}
      {note && <p>{note}</p>}
    </div>
  );
}
