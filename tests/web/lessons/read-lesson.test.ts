import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInLessons } from "../../../web/lessons/built-in.ts";
import { readLesson, readLessonFile } from "../../../web/lessons/read-lesson.ts";
import { Problem } from "../../../web/messages/problem.ts";
import { explain } from "../../../web/messages/translate.ts";

const documented = readFileSync("docs/lessons.md", "utf8").match(/```json\n(.*?)```/s)[1];

function edited(edit) {
  const lesson = JSON.parse(documented);
  lesson.steps.unshift({ text: "First.", link: "v=1" });
  edit(lesson, lesson.steps[1]);
  return JSON.stringify(lesson);
}

const refusalOf = (content) => readLessonFile(new Blob([content])).then(() => "accepted", explain);

test("the documented example and every built-in lesson read back unchanged", () => {
  for (const lesson of [JSON.parse(documented), ...Object.values(builtInLessons).flat()]) {
    expect(readLesson(JSON.stringify(lesson))).toEqual(lesson);
  }
});

test("a file from Notepad, with a byte order mark and CRLF, reads the same", async () => {
  const file = new Blob([`\uFEFF${documented.replaceAll("\n", "\r\n")}`]);
  expect(await readLessonFile(file)).toEqual(JSON.parse(documented));
});

test.each(
  [
    [edited((lesson) => delete lesson.title), "In the lesson, “title” is missing."],
    [edited((lesson) => (lesson.id = " ")), "“id” must be text of 1 to 100 characters."],
    [edited((lesson) => (lesson.steps = [])), "“steps” must be a list of 1 to 100 objects."],
    [edited((lesson) => lesson.steps.push(7)), "In step 3, “steps” must be a list"],
    [edited((_, step) => (step.question.answer = 3)), "In step 2, “answer” must be the number of"],
    [edited((_, step) => (step.question.answer = 0)), "counted from 1"],
    [edited((_, step) => (step.question.choices = ["Yes", 2])), "In step 2, “choices” must be"],
    [edited((_, step) => (step.question = "Why?")), "“question” must be an object."],
    [edited((_, step) => (step.link = "v=1&rat=1")), "step 2, a link does not open: “rat” is not"],
    [edited((_, step) => (step.question.link = "v=1&rate=-1")), "rate must be a number"],
    [documented.replace('"explanation"', '"explaination"'), "“explaination” is not a known field"],
    [documented.replace('"answer": 2,', '"answer": 2'), "not valid JSON"],
    [`[${documented}]`, "must hold one lesson"],
    ["null", "must hold one lesson"],
    [new Uint8Array([0x22, 0xbf, 0xce, 0xb3, 0xcc, 0x22]), "not UTF-8"],
    [" ".repeat(2 ** 21 + 1), "at most 2 MB"],
  ].map(([content, cause]) => [cause, content]),
)("a refusal says: %s", async (cause, content) => {
  expect(await refusalOf(content)).toContain(cause);
});

describe("on seeded random damage, the reader gives a sound lesson or a named cause", () => {
  function expectSoundOrRefused(json) {
    let lesson = null;
    try {
      lesson = readLesson(json);
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
      expect(error.cause.key).toMatch(/^lessonFile\./);
      expect(explain(error)).not.toMatch(/\{(place|field|expected|step|cause|max)\}/);
      return;
    }
    expect(readLesson(JSON.stringify(lesson))).toEqual(lesson);
    for (const { text, question } of lesson.steps) {
      expect(text).toMatch(/\S/);
      if (question) expect(question.choices[question.answer - 1]).toMatch(/\S/);
    }
  }
  const holds = (json) =>
    fc.assert(fc.property(json, expectSoundOrRefused), { seed: 1, numRuns: 1000 });

  const slotsOf = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];

  test("any field replaced by any value", () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 4 }),
      fc.constant(),
    );
    const replace = ([index, replacement]) =>
      edited((lesson) => {
        const slots = slotsOf(lesson);
        const [owner, key] = slots[index % slots.length];
        owner[key] = replacement;
      });
    holds(fc.tuple(fc.nat(), value).map(replace));
  });

  test("any stretch of the text replaced", () => {
    const splice = ([at, cut, text]) => documented.slice(0, at) + text + documented.slice(at + cut);
    holds(fc.tuple(fc.nat(documented.length), fc.nat(20), fc.string()).map(splice));
  });
});
