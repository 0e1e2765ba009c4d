/** Something to predict before the answer shows. */
export interface Question {
  text: string;
  choices: string[];
  /** The right choice, counted from 1. */
  answer: number;
  explanation: string;
  /** The experiment that shows the answer. It opens once the reader has chosen. */
  link?: string;
}

export interface Step {
  text: string;
  link: string;
  question?: Question;
}

/** A guided experiment. A teacher's file is this value as JSON: see docs/lessons.md. */
export interface Lesson {
  /** What a link's `lesson` calls it. */
  id: string;
  title: string;
  summary?: string;
  steps: Step[];
}
