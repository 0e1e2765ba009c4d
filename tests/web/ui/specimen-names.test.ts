import { expect, test } from "vitest";
import { Session } from "../../../web/engine/session.ts";
import { finish } from "../../../web/engine/steps.ts";
import { Workspace } from "../../../web/engine/workspace.ts";
import { irisPairs, penguinPairs } from "../../../web/experiment/experiment.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { loadLanguage } from "../../../web/messages/translate.ts";
import { specimenNamer } from "../../../web/ui/lab/specimen-names.ts";

const workspace = await Workspace.start();
const solve = (link) => finish(new Session().solve(workspace, readLink(link)));
const inChinese = specimenNamer(await loadLanguage("zh"));

test.each([
  ...irisPairs.map((pair) => `data=iris&measurements=4&irises=${pair}`),
  ...penguinPairs.map((pair) => `data=penguins&measurements=4&penguins=${pair}`),
  "data=iris&measurements=2&lift=radius",
])("only units stay in Latin letters: %s", (link) => {
  const solution = solve(link);
  const { result, view } = inChinese(solution);
  expect([...result.features, view.positive, view.negative].join()).not.toMatch(/[a-z]{3}/i);
  expect(inChinese({ ...solution }).view).toBe(view);
});

test("a user's own names are left alone", () => {
  const own = { result: { features: ["length"] }, view: { positive: "setosa", negative: "" } };
  expect(inChinese(own)).toBe(own);
});
