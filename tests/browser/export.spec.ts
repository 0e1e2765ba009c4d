import { readFile } from "node:fs/promises";
import { expect, resultOf, test } from "./support/lab.ts";

async function save(page, what, format) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: `Download ${what} as ${format}` }).click();
  const download = await downloading;
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

const openDialog = (page) => page.getByRole("button", { name: "Export", exact: true }).click();

test("every export downloads the current result", async ({ page, open }) => {
  await open("v=1&overlap=0.3&title=My%20class");
  const { fits } = await resultOf(page);
  await openDialog(page);

  const points = await save(page, "Points", "CSV");
  expect(points.name).toBe("My-class-points.csv");
  expect(points.text.trim().split("\n")).toHaveLength(95);
  expect((await save(page, "Comparison table", "CSV")).text).toContain(String(fits[3].b));
  expect((await save(page, "Comparison table", "Markdown")).text).toContain("| SVM |");
  expect((await save(page, "Comparison table", "LaTeX")).text).toContain("\\caption{My class");
  const { models } = JSON.parse((await save(page, "Models", "JSON")).text);
  expect(models.map(({ w }) => w)).toEqual(fits.map(({ w }) => w));
  expect((await save(page, "Python script", "Python")).text).toContain("def perceptron(");

  const { bytes } = await save(page, "Scene", "PNG");
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(bytes.readUInt32BE(16), "width").toBeGreaterThan(1440);
});

test("large data is exported whole, and the script reads that file", async ({ page, open }) => {
  await open("v=1&positives=60000&solvers=fisher");
  await openDialog(page);
  await expect(page.getByRole("dialog")).toContainText("Save the points’ CSV in the same folder");
  const points = await save(page, "Points", "CSV");
  expect(points.text.trim().split("\n")).toHaveLength(60_041);
  expect((await save(page, "Python script", "Python")).text).toContain(`"${points.name}"`);
});
