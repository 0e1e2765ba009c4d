import { expect, test } from "vitest";
import { readLink } from "../../../web/experiment/link.ts";
import { stepExperiment } from "../../../web/lessons/step-experiment.ts";

const position = { lesson: "mine", page: 2 };
const link = "v=1&overlap=0.4&tab=repeat&selected=perceptron&step=3&controls=C&lang=en&lesson=old";

test("a step replaces the experiment, and keeps how the reader sees it", () => {
  const reader = readLink("v=1&rate=5&lang=zh&theme=dark&projector=true");
  expect(stepExperiment(link, position, reader, false)).toEqual(
    readLink(
      "v=1&overlap=0.4&tab=repeat&selected=perceptron&step=3&lesson=mine&page=2&lang=zh&theme=dark&projector=true",
    ),
  );
});

test("an embed stays one, and gains what the step needs", () => {
  const reader = readLink("v=1&view=embed&controls=rate&panels=plots");
  expect(stepExperiment(link, position, reader, true)).toMatchObject({
    view: "embed",
    controls: ["rate", "C"],
    panels: ["plots", "table", "repeat", "timeline"],
  });
});
