import { signal } from "@preact/signals";
import { builtInLessons } from "../../lessons/built-in.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { linkAt, stepExperiment } from "../../lessons/step-experiment.ts";
import { Problem } from "../../messages/problem.ts";
import type { Lab } from "../lab/lab.ts";

/** Lessons from files. Like the built-in ones, they are there for every element on the page. */
const loaded = signal<Lesson[]>([]);

export const lessonsFor = (lab: Lab): Lesson[] => [
  ...loaded.value,
  ...builtInLessons[lab.language.value],
];

/** Replaces an earlier file's lesson of the same id, so that an author can edit and load again. */
export function shelve(lesson: Lesson): void {
  const { id } = lesson;
  if (builtInLessons.en.some((other) => other.id === id)) {
    throw new Problem("lessonFile.takenId", { id });
  }
  loaded.value = [lesson, ...loaded.value.filter((other) => other.id !== id)];
}

/** Goes to a step, counted from 1: to its question, or with a choice to its answer. */
export function openStep(
  lab: Lab,
  lesson: Lesson,
  page: number,
  choice: number | null = null,
): void {
  const step = lesson.steps[page - 1];
  if (!step) return;
  const position = { lesson: lesson.id, page, choice };
  lab.open(
    stepExperiment(linkAt(step, choice), position, lab.experiment.peek(), lab.compact.peek()),
  );
}
