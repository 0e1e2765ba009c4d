import { useState } from "preact/hooks";
import { builtInLessons } from "../../lessons/built-in.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import type { Message } from "../../messages/problem.ts";
import { Dialog } from "../kit/dialog.tsx";
import { download } from "../kit/download.ts";
import { useLab } from "../lab/context.ts";
import css from "./lessons-dialog.css?inline";
import { LoadLesson } from "./load-lesson.tsx";
import { lessonsFor, openStep } from "./shelf.ts";

export function LessonsDialog() {
  const lab = useLab();
  const t = lab.t.value;
  const [fault, setFault] = useState<Message | null>(null);
  const builtIn = builtInLessons[lab.language.value];

  const begin = (lesson: Lesson) => {
    openStep(lab, lesson, 1);
    lab.dialog.value = null;
  };
  const saveTemplate = () => {
    const template = JSON.stringify({ ...builtIn[0], id: "my-lesson" }, null, 2);
    download("my-lesson.json", `${template}\n`, "application/json");
  };

  const footer = (
    <>
      {fault && (
        <p class="callout danger lesson-fault" role="alert">
          {t(fault.key, fault.values)}
        </p>
      )}
      <span class="muted small lesson-offer">{t("lessons.writeYourOwn")}</span>
      <button type="button" class="button" onClick={saveTemplate}>
        {t("lessons.template")}
      </button>
      <LoadLesson onFault={setFault} />
    </>
  );
  return (
    <Dialog title={t("app.lessons")} footer={footer} wide>
      <style>{css}</style>
      <p class="muted">{t("lessons.about")}</p>
      <div class="lesson-list">
        {lessonsFor(lab).map((lesson) => (
          <button key={lesson.id} type="button" onClick={() => begin(lesson)}>
            <span class="lesson-number" aria-hidden="true">
              {builtIn.indexOf(lesson) + 1 || "+"}
            </span>
            <strong>{lesson.title}</strong>
            <span class="muted">{lesson.summary}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
