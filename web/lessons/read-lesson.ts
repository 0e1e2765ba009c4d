import * as v from "valibot";
import { limits } from "../experiment/limits.ts";
import { readLink } from "../experiment/link.ts";
import { excerpt } from "../experiment/validate.ts";
import { describeError, type Message, Problem } from "../messages/problem.ts";
import type { Lesson } from "./lesson.ts";

const megabyte = 2 ** 20;
const most = { bytes: 2 * megabyte, name: 100, text: 5000, steps: 100, choices: limits.choices };

const text = (max: number) => v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(max));

const question = v.pipe(
  v.strictObject({
    text: text(most.text),
    choices: v.pipe(v.array(text(most.name)), v.minLength(2), v.maxLength(most.choices)),
    answer: v.pipe(v.number(), v.integer(), v.minValue(1)),
    explanation: text(most.text),
    link: v.optional(v.string()),
  }),
  v.forward(
    v.check(({ answer, choices }) => answer <= choices.length),
    ["answer"],
  ),
);

const step = v.strictObject({
  text: text(most.text),
  link: v.string(),
  question: v.optional(question),
});

const schema: v.GenericSchema<Lesson> = v.strictObject({
  id: text(most.name),
  title: text(most.name),
  summary: v.optional(text(most.text)),
  steps: v.pipe(v.array(step), v.minLength(1), v.maxLength(most.steps)),
});

/** What each field must be, in words. */
function expectation(field: unknown): Message {
  const textOf = (max: number): Message => ({ key: "lessonFile.text", values: { max } });
  switch (field) {
    case "id":
    case "title":
      return textOf(most.name);
    case "summary":
    case "text":
    case "explanation":
      return textOf(most.text);
    case "steps":
      return { key: "lessonFile.steps", values: { max: most.steps } };
    case "choices":
      return { key: "lessonFile.choices", values: { max: most.choices, length: most.name } };
    case "answer":
    case "link":
      return { key: `lessonFile.${field}` };
    default:
      return { key: "lessonFile.object" };
  }
}

function problemWith(issue: v.BaseIssue<unknown>): Problem {
  const path = issue.path?.map(({ key }) => key) ?? [];
  const field = path.findLast((key) => typeof key === "string");
  const [, index] = path;
  if (field === undefined) return new Problem("lessonFile.notLesson");

  const place: Message =
    typeof index === "number"
      ? { key: "lessonFile.inStep", values: { step: index + 1 } }
      : { key: "lessonFile.atTop" };
  const values = { place, field: excerpt(field), expected: expectation(field) };
  if (issue.expected === "never") return new Problem("lessonFile.unknown", values);
  return new Problem(issue.input === undefined ? "lessonFile.missing" : "lessonFile.wrong", values);
}

function checkLinks({ steps }: Lesson): void {
  for (const [index, { link, question }] of steps.entries()) {
    try {
      // The small limit keeps a file of many tightly packed links quick to check.
      for (const each of [link, question?.link ?? ""]) readLink(each, megabyte);
    } catch (error) {
      throw new Problem("lessonFile.badLink", { step: index + 1, cause: describeError(error) });
    }
  }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Problem("lessonFile.notJson", { reason: (error as SyntaxError).message });
  }
}

/** Throws a Problem that names the step and the field at fault. */
export function readLesson(json: string): Lesson {
  const value = parseJson(json);
  if (Array.isArray(value)) throw new Problem("lessonFile.notLesson");
  const parsed = v.safeParse(schema, value);
  if (!parsed.success) {
    // A misspelt field is also a missing one, and its spelling is the better clue.
    throw problemWith(
      parsed.issues.find(({ expected }) => expected === "never") ?? parsed.issues[0],
    );
  }
  checkLinks(parsed.output);
  return parsed.output;
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem("lessonFile.notUtf8");
  }
}

export async function readLessonFile(file: Blob): Promise<Lesson> {
  if (file.size > most.bytes) {
    throw new Problem("lessonFile.tooLarge", { limit: most.bytes / megabyte });
  }
  return readLesson(decode(await file.arrayBuffer()));
}
