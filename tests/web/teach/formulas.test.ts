import temml from "temml";
import { expect, test } from "vitest";
import { isLearner, solverNames } from "../../../web/experiment/solvers.ts";
import { fit as fitPoints } from "../../../web/index.ts";
import { column } from "../../../web/ui/formula/tex.ts";
import { definitions, withoutPenalty } from "../../../web/ui/method/definitions.ts";
import { dualTerms } from "../../../web/ui/method/dual-terms.ts";
import { describeStep } from "../../../web/ui/timeline/rules.ts";

const typeset = (source) => temml.renderToString(source, { throwOnError: true, trust: true });
const textOf = (source) =>
  typeset(source)
    .replace(/<\/mtd>/g, " ")
    .replace(/<[^>]*>/g, "");

const frame = {
  update: 1,
  rows: [3],
  ruleBefore: [1, 1, 0],
  ruleAfter: [0, 0.5, -0.5],
  direction: [2, 1, 1],
  rate: 0.5,
  factor: -1,
  score: 3,
};

test("every learner has a rule, and no formula needs a maths font", () => {
  const steps = solverNames.filter(isLearner).map((learner) => describeStep(learner, frame));
  for (const { story } of steps) expect(story.key).not.toBe("step.start");
  const stated = [...Object.values(definitions), ...Object.values(withoutPenalty)];
  for (const source of [...stated, ...steps.map(({ source }) => source)]) {
    expect(typeset(source)).not.toMatch(/stretchy="true"|<msqrt|[\u{1D400}-\u{1D7FF}]/u);
  }
});

test("a long vector keeps its first weights and its bias", () => {
  expect(textOf(column([1, -2.5e-7, 3, 4, 5, 6])).trim()).toBe("1 −2.5×10−7 ⋮ 6");
});

test.each([4, 60])("the dual's terms add up to w on %i points", async (rows) => {
  const y = Int8Array.from({ length: rows }, (_, row) => (row % 2 ? 1 : -1));
  const x = Float64Array.from({ length: 2 * rows }, (_, i) => 5 + Math.sin(i * i) + y[i >> 1] / 3);
  const svm = await fitPoints(x, y, { solver: "svm" });
  const { listed, others, sum } = dualTerms(svm, { x, y });

  const total = others.sum.map((rest, feature) =>
    listed.reduce((sofar, term) => sofar + term.alpha * term.y * term.x[feature], rest),
  );
  const w = svm.w.map((weight) => expect.closeTo(weight, 6));
  expect([total, sum]).toEqual([w, w]);
  expect(listed.length + others.count).toBe(svm.supportVectors.length);
  expect(listed[0].alpha).toBe(Math.max(...svm.multipliers));
  expect(others.count > 0).toBe(rows > 6);
});
