import { useEffect, useRef } from "preact/hooks";
import { defaults } from "../../experiment/parameters.ts";
import { leaveLesson } from "../../experiment/presets.ts";
import type { Lesson, Step } from "../../lessons/lesson.ts";
import { linkAt, stepExperiment } from "../../lessons/step-experiment.ts";
import type { Message } from "../../messages/problem.ts";
import { closeIcon, IconButton } from "../kit/icon.tsx";
import { Scroller } from "../kit/scroller.tsx";
import { useLab } from "../lab/context.ts";
import type { Lab } from "../lab/lab.ts";
import { fitsAlike } from "../study/study.ts";
import css from "./lesson-card.css?inline";
import { LoadLesson } from "./load-lesson.tsx";
import { Prediction, Prose, Verdict } from "./question.tsx";
import { lessonsFor, openStep } from "./shelf.ts";
import { TabShortcut } from "./tab-shortcut.tsx";

const backIcon = "M14.5 7l-5 5 5 5";
const restartIcon = "M5.5 12a6.5 6.5 0 1 0 2-4.7M7 4v3.7h3.7";

export function LessonCard() {
  const lab = useLab();
  const { lesson: id, page } = lab.experiment.value;
  const lesson = lessonsFor(lab).find((each) => each.id === id);
  const step = lesson?.steps[page - 1];
  return (
    <section class="lesson" aria-label={lab.t.value("lessons.lesson")}>
      <style>{css}</style>
      {lesson && step ? (
        <OpenLesson lesson={lesson} step={step} page={page} />
      ) : (
        <Missing
          cause={
            lesson
              ? { key: "lessons.noSuchStep", values: { page, count: lesson.steps.length } }
              : { key: "lessons.notLoaded", values: { id } }
          }
        />
      )}
    </section>
  );
}

const leave = (lab: Lab) => lab.change(leaveLesson(lab.experiment.peek(), lab.compact.peek()));

function Leave() {
  const lab = useLab();
  return (
    <IconButton path={closeIcon} label={lab.t.value("lessons.leave")} onClick={() => leave(lab)} />
  );
}

function Missing({ cause }: { cause: Message }) {
  const lab = useLab();
  return (
    <div class="lesson-title">
      <p role="alert">{lab.t.value(cause.key, cause.values)}</p>
      <LoadLesson
        onFault={(fault) => {
          lab.notice.value = fault;
        }}
      />
      <Leave />
    </div>
  );
}

function OpenLesson({ lesson, step, page }: { lesson: Lesson; step: Step; page: number }) {
  const lab = useLab();
  const t = lab.t.value;
  const next = useRef<HTMLButtonElement>(null);
  const { choice } = lab.experiment.value;
  const link = linkAt(step, choice);
  useEffect(() => {
    // A link that names a lesson and sets nothing else means that step's own experiment.
    const experiment = lab.experiment.peek();
    if (!fitsAlike(experiment, defaults) || experiment.selected || experiment.plane) return;
    const { title, note } = experiment;
    const own = stepExperiment(link, experiment, experiment, lab.compact.peek());
    lab.adjust({ ...own, title: title || own.title, note: note || own.note });
  }, [lesson.id, page]);

  const goTo = (destination: number) => openStep(lab, lesson, destination);
  const { question } = step;
  const choose = (chosen: number) => {
    if (question?.link === undefined) lab.change({ choice: chosen });
    else openStep(lab, lesson, page, chosen);
    // The choices are about to go, and the focus would go with them.
    next.current?.focus({ preventScroll: true });
  };
  const finish = () => {
    // An embed has no list of lessons to go on to.
    if (lab.compact.value) leave(lab);
    else lab.dialog.value = { name: "lessons" };
  };
  const isLast = page === lesson.steps.length;
  const isAsking = question && choice === null;
  return (
    <>
      <div class="lesson-title">
        <h2>
          {lesson.title}{" "}
          <span class="muted">{t("lessons.position", { page, count: lesson.steps.length })}</span>
        </h2>
        <div class="lesson-buttons">
          <IconButton path={restartIcon} label={t("lessons.restart")} onClick={() => goTo(page)} />
          <IconButton
            path={backIcon}
            label={t("lessons.back")}
            disabled={page === 1}
            onClick={() => goTo(page - 1)}
          />
          <button
            ref={next}
            type="button"
            class={isAsking ? "button" : "button primary"}
            onClick={isLast ? finish : () => goTo(page + 1)}
          >
            {t(isLast ? "lessons.finish" : "lessons.next")}
          </button>
          <Leave />
        </div>
      </div>
      <Scroller label={lesson.title} maxHeight="var(--lesson-height)">
        <div class="lesson-body" aria-live="polite">
          {question && choice !== null ? (
            <Verdict question={question} choice={choice} />
          ) : (
            <Prose text={step.text} />
          )}
          {isAsking && <Prediction question={question} onChoose={choose} />}
        </div>
      </Scroller>
      {!isAsking && <TabShortcut link={link} />}
    </>
  );
}
