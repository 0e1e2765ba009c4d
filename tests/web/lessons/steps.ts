import { expect } from "vitest";
import { repeat, run } from "../../../web/index.ts";
import { builtInLessons } from "../../../web/lessons/built-in.ts";
import { formatCount, formatNumber } from "../../../web/ui/kit/format.ts";

const lessonNamed = (id, language) => builtInLessons[language].find((lesson) => lesson.id === id);

export const changed = (link, change) =>
  String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(link)), ...change }));

const bySolver = (list) => Object.fromEntries(list.map((each) => [each.solver, each]));

export async function resultOf(link, change) {
  const result = await run(changed(link, change));
  return { ...result, ...bySolver(result.fits) };
}

export const trialsOf = async (link) => bySolver((await repeat(link, 1000)).solvers);

/** A step's results before and after the reader predicts, and checks on its words. */
export async function stepOf(id, page) {
  const { link, question } = lessonNamed(id, "en").steps[page - 1];
  return {
    link,
    answerLink: question.link,
    answer: question.choices[question.answer - 1],
    before: await resultOf(link),
    after: await resultOf(question.link),
    /** Each figure stands whole in the step's text, in every language. */
    quotes(...figures) {
      for (const language of Object.keys(builtInLessons)) {
        const step = lessonNamed(id, language).steps[page - 1];
        for (const figure of figures) {
          const spelt = typeof figure === "number" ? spell(figure) : figure;
          const whole = new RegExp(`(?<![\\d.−])${spelt.replace(/[().]/g, "\\$&")}(?![.,]?\\d)`);
          expect(`${step.text} ${step.question.explanation}`).toMatch(whole);
        }
      }
    },
  };
}

const spell = (value) => (value >= 1000 ? formatCount(value) : formatNumber(value));
export const tuple = (values) => `(${values.map(spell).join(", ")})`;
export const planeText = ({ w, b }) => `w = ${tuple(w)}, b = ${spell(b)}`;
const length = ({ w }) => Math.hypot(...w);
export const cosine = (p, q) =>
  p.w.reduce((sum, w, i) => sum + w * q.w[i], 0) / length(p) / length(q);
export const offset = (plane) => plane.b / length(plane);
export const planeOf = ({ w, b }) => [...w, b];
