import { expect, test } from "vitest";
import { settingKeys } from "../../../web/experiment/parameters.ts";
import { english } from "../../../web/messages/en/index.ts";
import { inEnglish } from "../../../web/messages/translate.ts";
import { chinese } from "../../../web/messages/zh/chinese.ts";

const slotsOf = (text) =>
  [...new Set(Array.from(text.matchAll(/\{(\w+)\}/g), ([, name]) => name))].sort();

test("Chinese has every key of English, with the same values in it", () => {
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
  for (const [key, text] of Object.entries(english)) {
    expect([key, slotsOf(chinese[key])]).toEqual([key, slotsOf(text)]);
  }
});

test("no Chinese sentence is still in English", () => {
  const untranslated = Object.entries(chinese).filter(
    ([, text]) => /([a-z]+ ){3}/.test(text) && !/\p{Script=Han}/u.test(text),
  );
  expect(untranslated).toEqual([]);
});

test("every setting has help", () => {
  expect(settingKeys.filter((key) => !english[`help.${key}`])).toEqual([]);
});

test("counts choose their noun, and a user's text is not a template", () => {
  expect([1, 12000].map((count) => inEnglish("table.passes", { count }))).toEqual([
    "1 pass",
    "12,000 passes",
  ]);
  expect(inEnglish("problem.unknownKey", { key: "{key} $&" })).toContain("“{key} $&”");
});
