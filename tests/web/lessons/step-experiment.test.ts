import { expect, test } from "vitest";
import { controlsFor } from "../../../web/experiment/controls.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { leaveData } from "../../../web/experiment/presets.ts";
import { builtInLessons } from "../../../web/lessons/built-in.ts";
import { stepExperiment, tabOf } from "../../../web/lessons/step-experiment.ts";
import { inEnglish } from "../../../web/messages/translate.ts";

const position = { lesson: "mine", page: 2, choice: 3 };
const link = "v=1&overlap=0.4&tab=repeat&selected=perceptron&step=3&controls=C&lang=en&lesson=old";

test("a step replaces the experiment, and keeps how the reader sees it", () => {
  const reader = readLink("v=1&rate=5&lang=zh&theme=dark&projector=true");
  expect(stepExperiment(link, position, reader, false)).toEqual(
    readLink(
      "v=1&overlap=0.4&tab=repeat&selected=perceptron&step=3&controls=C&lesson=mine&page=2&choice=3&lang=zh&theme=dark&projector=true",
    ),
  );
});

test("an embed stays one, and gains what the step needs", () => {
  const reader = readLink("v=1&view=embed&controls=rate&panels=plots");
  expect(stepExperiment(link, position, reader, true)).toMatchObject({
    view: "embed",
    controls: ["C", "rate"],
    panels: ["plots", "table", "repeat", "timeline"],
  });
});

test("other data ends the replay, and a lesson that does not offer the data menu", () => {
  const open = (controls) => readLink(`v=1&lesson=mine&page=2&choice=1&controls=${controls}`);
  const ended = { step: null, lesson: "", page: 1, choice: null };
  expect(leaveData(open("C"), false)).toMatchObject({ ...ended, controls: defaults.controls });
  expect(leaveData(open("C"), true)).toMatchObject({ ...ended, controls: ["C"] });
  expect(leaveData(open("C,data"), false)).toEqual({ step: null, camera: null });
});

test("no built-in step hides a setting that its answer changes", () => {
  for (const { link, question } of builtInLessons.en.flatMap(({ steps }) => steps)) {
    const [before, after] = [link, question.link].map((each) =>
      stepExperiment(each, position, defaults, false),
    );
    const hidden = controlsFor(after, inEnglish).filter(
      ({ key, section }) => section !== "main" && String(before[key]) !== String(after[key]),
    );
    // Methods are switched on only to show the answer.
    expect(
      hidden.filter(({ key }) => key !== "solvers"),
      link,
    ).toEqual([]);
  }
});

test("an explanation that names a tab has a way to it", () => {
  for (const { question } of builtInLessons.en.flatMap(({ steps }) => steps)) {
    const named = question.explanation.match(/(\w+) tab\b/)?.[1].toLowerCase();
    if (named) expect(tabOf(readLink(question.link)), question.link).toBe(named);
  }
});
