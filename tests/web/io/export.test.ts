import Papa from "papaparse";
import { expect, test } from "vitest";
import {
  comparisonCsv,
  comparisonLatex,
  comparisonMarkdown,
} from "../../../web/io/export/comparison.ts";
import { modelsJson } from "../../../web/io/export/models.ts";
import { pointsCsv } from "../../../web/io/export/points-csv.ts";
import { inEnglish } from "../../../web/messages/translate.ts";
import { awkward, solve } from "./solve.ts";
import { load } from "./support.ts";

const parse = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const csvOf = (scored) => [...pointsCsv(scored)].map(({ text }) => text).join("");

test("the points' scores and predictions are those of the planes", async () => {
  const { result, scored } = await solve("overlap=0.5&test=0.25&positives=9000&solvers=fisher");
  const [{ w, b, train, test: heldOut }] = result.fits;
  const rows = parse(csvOf(scored));
  expect(rows).toHaveLength(9040);
  const score = (row) => result.features.reduce((sum, name, at) => sum + w[at] * row[name], b);
  expect(rows.every((row) => Math.abs(row.fisher_score - score(row)) < 1e-12)).toBe(true);
  const errors = (part) =>
    rows.filter((row) => row.held_out === part && row.fisher_prediction !== row.sign).length;
  expect([errors("0"), errors("1")]).toEqual([train.errors, heldOut.errors]);
});

test("no text in the points' CSV starts a formula, and numbers stay numbers", async () => {
  const { scored } = await solve("solvers=svm", awkward);
  const rows = parse(csvOf(scored));
  expect(rows[0]).toMatchObject({
    '\'=SUM(1,"2")': "0.30000000000000004",
    "'@label": "'+cmd",
    svm_prediction: "'+cmd",
  });
  expect(rows[3]).toMatchObject({ '\'=SUM(1,"2")': "-2", svm_prediction: "-1" });
});

test("exported points import again as the same points, without their results", async () => {
  const { scored } = await solve("data=iris&test=0.2");
  const { x, y, features } = scored.points;
  expect(await load(csvOf(scored))).toMatchObject({ x: [...x], y: [...y], features });
});

test("the table's CSV has each plane at full precision", async () => {
  const solution = await solve("data=gaussians&test=0.2&solvers=svm&plane=1,0,0,0");
  const [svm, yours, bayes] = parse(comparisonCsv(solution, inEnglish));
  const [{ w, b, test: heldOut }] = solution.result.fits;
  const figures = [svm[`w (${solution.result.features[0]})`], svm.b, svm["Accuracy (Test)"]];
  expect(figures.map(Number)).toEqual([w[0], b, heldOut.accuracy]);
  expect([yours.Method, yours.b, bayes.Status]).toEqual(["Your plane", "0", ""]);
});

test("a fit with no plane is not scored", async () => {
  const solution = await solve("overlap=0.9&solvers=svm&C=Infinity&test=0.2");
  const [svm] = parse(comparisonCsv(solution, inEnglish));
  expect(svm).toMatchObject({ Status: "Not separable", Errors: "", "Accuracy (Test)": "", b: "0" });
  expect(comparisonMarkdown(solution, inEnglish)).not.toContain("%");
});

test("Markdown and LaTeX show users' text as text", async () => {
  const solution = await solve("solvers=svm&dimensions=2&plane=1,-2e-7,3", awkward);
  const markdown = comparisonMarkdown(solution, inEnglish);
  expect(markdown).toContain(String.raw`\$x\_1\$ \<b\>\&\</b\> \\input\{a\} 100%`);
  expect(markdown).toContain(String.raw`a\|b \#c`);
  expect(markdown).toContain("| Your plane | x₁ − (2e−7)x₂ + 3 = 0 |");

  const latex = comparisonLatex(solution, inEnglish);
  expect(latex).toContain(String.raw`\$x\_1\$ \textless{}b\textgreater{}\&`);
  expect(latex).toContain(String.raw`\textbackslash{}input\{a\} 100\%`);
  expect(latex).toContain(String.raw`$x_{1} - (2\cdot 10^{-7})x_{2} + 3 = 0$`);
});

test("models keep their planes, and spell an infinite C as text", async () => {
  const solution = await solve("overlap=-0.2&solvers=svm&C=Infinity");
  const [{ w, b }] = solution.result.fits;
  const { models } = JSON.parse(modelsJson(solution));
  expect(models).toMatchObject([{ solver: "svm", w, b, options: { C: "Infinity" } }]);
});
