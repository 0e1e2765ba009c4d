import * as chineseFaces from "virtual:imgui-chinese";
import * as latinFaces from "virtual:imgui-latin";
import { greek, latin } from "virtual:page-font";
import { Blob, Face } from "harfbuzzjs";
import { describe, expect, test } from "vitest";
import { controlsFor } from "../../../web/experiment/controls.ts";
import { dataNames } from "../../../web/experiment/experiment.ts";
import { defaults, sections } from "../../../web/experiment/parameters.ts";
import { solverNames } from "../../../web/experiment/solvers.ts";
import { loadLanguage } from "../../../web/messages/translate.ts";

/** All that the panel can show, found by asking for the controls, as the panel does. */
async function panelText(language) {
  const t = await loadLanguage(language);
  const everything = { ...defaults, solvers: solverNames, dimensions: 2, start: [1, 1, 0] };
  const controls = dataNames.flatMap((data) => controlsFor({ ...everything, data }, t));
  return [
    "0123456789.e+-Infinity",
    ...sections.map((section) => t(`section.${section}`)),
    ...controls.flatMap(({ label, help, options }) => [label, help, options.map((o) => o.label)]),
  ].join("");
}

function missingGlyphs(text, ...fonts) {
  const present = new Set(fonts.flatMap((font) => [...new Face(new Blob(font)).collectUnicodes()]));
  return [...new Set(text)].filter((character) => !present.has(character.codePointAt(0)));
}

describe.each(["regular", "strong"])("the panel's %s font", (weight) => {
  const [inter, noto] = [latinFaces, chineseFaces].map((faces) => faces[weight]);

  test("has every English glyph", async () => {
    expect(missingGlyphs(await panelText("en"), inter)).toEqual([]);
  });

  test("has every Chinese glyph once the Chinese chunk is loaded, and not before", async () => {
    const text = await panelText("zh");
    expect(missingGlyphs(text, inter, noto)).toEqual([]);
    expect(missingGlyphs(text, inter)).toContain("学");
  });
});

test("the page's font stays within 25 KB", () => {
  expect(latin.length + greek.length).toBeLessThan(25_000);
});
