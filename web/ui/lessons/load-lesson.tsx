import { useRef } from "preact/hooks";
import { describeError, type Message } from "../../messages/problem.ts";
import { useLab } from "../lab/context.ts";
import { openStep, shelve } from "./shelf.ts";

/** A button that reads a teacher's lesson file and opens it. */
export function LoadLesson({ onFault }: { onFault(fault: Message): void }) {
  const lab = useLab();
  const chooser = useRef<HTMLInputElement>(null);

  const load = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    // Choosing the same file again, once it is mended, must also count as a change.
    input.value = "";
    if (!file) return;
    try {
      const { readLessonFile } = await import("../../lessons/read-lesson.ts");
      const lesson = await readLessonFile(file);
      shelve(lesson);
      // A link that was waiting for this lesson, or an author who has edited it, keeps its step.
      const { lesson: awaited, page, choice } = lab.experiment.peek();
      if (awaited !== lesson.id) openStep(lab, lesson, 1);
      else if (page > lesson.steps.length) openStep(lab, lesson, lesson.steps.length);
      else openStep(lab, lesson, page, choice);
      lab.dialog.value = null;
    } catch (error) {
      onFault(describeError(error));
    }
  };
  return (
    <>
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        {lab.t.value("lessons.load")}
      </button>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => load(event.currentTarget)}
      />
    </>
  );
}
