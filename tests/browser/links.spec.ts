import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { limits } from "../../web/experiment/limits.ts";
import { writeLink } from "../../web/experiment/link.ts";
import { defaults } from "../../web/experiment/parameters.ts";
import { customExperiment, dropFile, useStandardControls } from "./support/actions.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";

const fragmentOf = (page) => new URL(page.url()).hash.slice(1);

async function download(page, button, path) {
  await page.getByRole("button", { name: "Share" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  await file.saveAs(path);
  return file.suggestedFilename();
}

test("the address bar holds the whole experiment, and a reload restores it", async ({
  page,
  open,
}) => {
  await open(
    "v=1&overlap=0.4&selected=perceptron&step=4&camera=30,20,1.5&title=Week%203&note=Look%20closely",
  );
  await useStandardControls(page);
  await page.getByRole("textbox", { name: "Learning rate" }).fill("0.025");
  await page.keyboard.press("Enter");
  const link =
    "v=1&rate=0.025&overlap=0.4&selected=perceptron&step=4&camera=30,20,1.5&title=Week%203&note=Look%20closely";
  await expect.poll(() => fragmentOf(page)).toBe(link);
  const before = await resultOf(page);

  await page.reload();
  await expect.poll(() => resultOf(page)).toEqual(before);
  expect(await linkOf(page)).toBe(link);
  await expect(page.getByRole("heading", { name: "Week 3" })).toBeVisible();
  await expect(page.getByRole("cell", { name: "After update 4 of" })).toBeVisible();
});

test("editing the fragment takes effect, and can be undone", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    location.hash = "v=1&positives=10";
  });
  await expect.poll(async () => (await resultOf(page)).rows).toBe(50);
  await page.keyboard.press("Control+z");
  await expect.poll(async () => (await resultOf(page)).rows).toBe(94);
  await expect.poll(() => fragmentOf(page)).toBe("v=1");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect.poll(() => fragmentOf(page)).toBe("v=1&positives=10");
});

test("a bad link names its fault, shows no data and stays in the address bar", async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate(() => {
    location.hash = "v=1&overlap=9";
  });
  await expect(page.getByRole("alert")).toContainText(
    "overlap must be a number from -10 to 1, not “9”",
  );
  expect(await resultOf(page)).toBeNull();
  await expect(page.getByRole("table")).toHaveCount(0);
  expect(fragmentOf(page)).toBe("v=1&overlap=9");
  await page.getByRole("button", { name: "Start a new experiment" }).click();
  await expect.poll(async () => (await resultOf(page))?.rows).toBe(94);
  await expect(open("v=2")).rejects.toThrow(/version 2/);
});

test("a table can be imported from the screen of a refused link", async ({ page, open }) => {
  await expect(open("v=1&data=custom")).rejects.toThrow();
  await page.getByRole("button", { name: "Open a file" }).click();
  const buffer = Buffer.from("a,b,class\n1,2,p\n2,4,p\n3,1,q\n5,0,q\n");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await page.getByRole("button", { name: "Use these points" }).click();
  await expect.poll(async () => (await resultOf(page))?.rows).toBe(4);
});

test("a typed value that is out of range is refused, and nothing changes", async ({
  page,
  open,
}) => {
  await open();
  await useStandardControls(page);
  const field = page.getByRole("textbox", { name: "Iterations" });
  await field.fill("-3");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("iterations must be a whole number");
  await expect(field).toHaveValue("100");
  expect(await linkOf(page)).toBe("v=1");
});

test("Share gives the link and its QR code, and selects it where the clipboard is blocked", async ({
  page,
  open,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("v=1&overlap=0.4");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Title").fill("A & B");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.getByRole("button", { name: "Copy" }).click();
  const address = `${site}index.html#v=1&overlap=0.4&title=A%20%26%20B`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("The clipboard is blocked here")).toBeVisible();
  const selected = page
    .getByRole("textbox", { name: "Link" })
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect(await selected).toBe(address);
});

test("the embed code and its preview follow the author's choice", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Embed in a page" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox", { name: "Learning rate" }).uncheck();
  await dialog.getByRole("checkbox", { name: "Penalty C" }).check();
  const preview = dialog.getByRole("figure");
  await expect(preview.getByRole("slider", { name: "Penalty C" })).toBeVisible();
  await expect(preview.getByRole("slider", { name: "Learning rate" })).toHaveCount(0);
  await expect(dialog.getByText("Embed code", { exact: true })).toBeVisible();
  await expect(dialog).toContainText("This address works only on this computer");
  await expect(dialog.getByLabel("Embed code")).toHaveValue(
    /^<iframe src=".*view=embed&amp;controls=iterations,overlap,C"/,
  );
});

test("a long link says so, and its file opens by drag and drop", async ({ page, open }, info) => {
  const link = writeLink(customExperiment(400));
  await open(link);
  const before = await resultOf(page);
  expect(await download(page, "Save experiment file", info.outputPath("saved"))).toBe(
    "experiment.hyperplane",
  );
  await expect(page.getByText(/chat apps cut links/)).toBeVisible();

  await open();
  await dropFile(page, "notes.hyperplane", "not an experiment");
  await expect(page.getByRole("alert")).toContainText("not a saved experiment");
  expect((await resultOf(page)).rows).toBe(94);
  await dropFile(page, "experiment.hyperplane", readFileSync(info.outputPath("saved"), "utf8"));
  await expect.poll(() => resultOf(page)).toEqual(before);
  expect(await linkOf(page)).toBe(link);
});

const warns = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("own points that were put aside stay in the data menu, and bring a warning before leaving", async ({
  page,
  open,
}) => {
  const menu = page.getByLabel("Data set");
  const detours = [
    () => menu.selectOption("xor"),
    () => menu.selectOption("empty-2"),
    async () => {
      await page.getByRole("button", { name: "Lessons" }).click();
      await page.getByRole("button", { name: "The perceptron by hand" }).click();
    },
  ];
  await open(writeLink(customExperiment(12)));
  for (const detour of detours) {
    expect(await warns(page)).toBe(false);
    await detour();
    await expect.poll(async () => (await resultOf(page)).rows).not.toBe(12);
    expect(await warns(page)).toBe(true);
    await menu.selectOption({ label: "Your last points" });
    await expect.poll(() => resultOf(page)).toMatchObject({ rows: 12, features: ["a", "b"] });
  }
});

test("points too many for a link bring a warning before leaving, until they are saved", async ({
  page,
  open,
}, info) => {
  await open();
  expect(await warns(page)).toBe(false);
  await page.evaluate(
    (link) => {
      document.querySelector("hyperplane-lab").link = link;
    },
    writeLink(customExperiment(limits.linkCells)),
  );
  expect(await warns(page)).toBe(true);

  const path = info.outputPath("large.html");
  await download(page, "Download as one HTML file", path);
  expect(await warns(page)).toBe(false);
  await page.goto(pathToFileURL(path).href);
  await page.reload();
  await expect.poll(async () => (await resultOf(page))?.rows).toBe(limits.linkCells);
});

test("the one-file download works offline, with every part, and can itself be downloaded", async ({
  page,
  open,
  context,
}, info) => {
  const title = '</script><!-- <b>"x"</b>';
  await open(writeLink({ ...defaults, overlap: 0.4, title }));
  const before = await resultOf(page);
  for (const name of ["first.html", "second.html"]) {
    await download(page, "Download as one HTML file", info.outputPath(name));
    await context.setOffline(true);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
    await expect.poll(() => resultOf(page)).toEqual(before);
  }
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(page.getByRole("slider", { name: "Cluster overlap" })).toBeVisible();
  await page.getByRole("button", { name: "Lessons" }).click();
  await expect(page.getByRole("dialog", { name: "Lessons" })).toBeVisible();
});

test("the irises are named in the page's language, and in English in the result", async ({
  page,
  open,
}) => {
  await open("v=1&data=iris&lang=zh");
  await expect(page.getByText("维吉尼亚鸢尾", { exact: true })).toBeVisible();
  expect((await resultOf(page)).features[0]).toBe("Petal length (cm)");
});
