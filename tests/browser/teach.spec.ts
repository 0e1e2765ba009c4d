import { readFileSync } from "node:fs";
import { dropFile, useStandardControls } from "./support/actions.ts";
import { boxOf } from "./support/imgui.ts";
import { expect, linkOf, test } from "./support/lab.ts";

const byHand = "v=1&data=five-points&start=1,1,0&rate=0.5";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const settingOf = async (page, key) => new URLSearchParams(await linkOf(page)).get(key);
const expectSetting = (page, key, value) => expect.poll(() => settingOf(page, key)).toBe(value);
const setLink = (page, link) =>
  page.locator("hyperplane-lab").evaluate((lab, text) => {
    lab.link = text;
  }, link);

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path(), "utf8");
}

async function loadLesson(page, lesson) {
  const buffer = Buffer.from(JSON.stringify(lesson));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Load a lesson file").click(),
  ]);
  await chooser.setFiles({ name: "lesson.json", mimeType: "application/json", buffer });
}

test("the timeline steps, scrubs and plays, and shows each update's numbers", async ({
  page,
  open,
}) => {
  await open(byHand);
  const rule = page.locator(".timeline math");
  const outcome = page.getByRole("tabpanel").getByText("made no mistakes");
  const height = async () => (await page.locator(".timeline").boundingBox()).height;

  await button(page, "Back one pass").click();
  await expectSetting(page, "step", "2");
  await expectSetting(page, "selected", "perceptron");
  await button(page, "Back one update").click();
  await expect(rule).toContainText("110+0.5⋅(−1)⋅211=00.5−0.5");
  await expect(page.getByText("Point 4 is at fault: y = −1, but f(x) = 3.")).toBeVisible();
  const atFirstUpdate = await height();

  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await expect(page.getByText("Before the first update")).toBeVisible();
  await expect(outcome).toHaveText(/^At the end of the run: Pass 3/);
  expect(await height()).toBe(atFirstUpdate);
  await button(page, "Forward one pass").dblclick();
  await expectSetting(page, "step", "5");

  await page.getByLabel("Updates a second").selectOption("30");
  await button(page, "Back one pass").click();
  await expectSetting(page, "step", "2");
  await button(page, "Play").click();
  await expect(rule).toContainText("=−11.5−0.5");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Close the replay").click();
  await expectSetting(page, "step", null);
  await expect(outcome).toHaveText(/^Pass 3/);
});

test("the Method tab works its derivations, and takes a typed plane", async ({ page, open }) => {
  await open(`${byHand}&C=Infinity`);
  const panel = page.getByRole("tabpanel", { name: "Method" });
  const pick = (name) => panel.getByRole("button", { name }).click();

  await pick("SVM");
  await expect(panel.locator("math").last()).toContainText("=(−1,2)");
  await pick("All methods");
  await pick("Least squares");
  await expect(panel.locator("math").last()).toContainText("−0.7781.22−0.778");
  await pick("All methods");
  await pick("Perceptron");
  await expect(panel).toContainText("The bound does not apply to this run");
  await expect(panel.getByRole("definition")).toHaveCount(0);
  await pick("Run it that way");
  await expect(panel).toContainText("The bound holds here");
  await expect(panel.getByRole("definition").last()).toHaveText("123.5");

  await pick("All methods");
  await pick("Try your own plane");
  for (const [name, text] of [
    ["w1", "-1"],
    ["w2", "2"],
    ["b", "−2"],
    ["b", "two"],
  ]) {
    await panel.getByLabel(name, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("alert")).toContainText("“two” is not a number");
  await expect(panel).toContainText("makes 0 errors");
  await pick("Start the learners here");
  await expectSetting(page, "start", "-1,2,-2");
  await pick("Remove");
  await expectSetting(page, "plane", null);
});

test("a plot moves the timeline, lists its numbers and saves as SVG", async ({ page, open }) => {
  await open("v=1&data=five-points&start=1,1,0&rate=0.01&tab=plots");
  await button(page, "Show as a table: Loss by pass").click();
  const rows = page.getByRole("table", { name: "Loss by pass" }).getByRole("row");
  await expect(rows).toHaveCount(25);
  await expect(rows.nth(2).getByRole("cell")).toHaveText(["4", "7.53"]);

  await page.getByRole("slider", { name: "Loss by pass" }).click({ position: { x: 5, y: 40 } });
  await expectSetting(page, "step", "2");
  await page.keyboard.press("ArrowRight");
  await expectSetting(page, "step", "4");

  const svg = await downloaded(page, button(page, "Save as SVG: Loss by pass"));
  expect(svg).toMatch(/^<svg xmlns=.*<title>Perceptron · Loss by pass<\/title>.*stroke="#/s);
  expect(svg).not.toMatch(/var\(|NaN/);
});

test("a sweep follows the experiment, and leads to one", async ({ page, open }) => {
  await open("v=1&tab=sweep&solvers=svm");
  await page.getByLabel("Measure").selectOption("errors");
  await expectSetting(page, "measure", "errors");
  await button(page, "Show as a table: Errors vs. Cluster overlap").click();
  await page.getByRole("slider", { name: "Errors vs." }).press("End");
  await expectSetting(page, "overlap", "1");

  const lastRow = page.getByRole("table", { name: "Errors vs." }).getByRole("row").last();
  await expect(lastRow.getByRole("cell")).toHaveText("40");
  await setLink(page, "v=1&tab=sweep&measure=errors&solvers=svm&negatives=9");
  await expect(lastRow.getByRole("cell")).toHaveText("9");
});

test("repeats give the lesson's figure, say when they are stale, and cancel", async ({
  page,
  open,
}) => {
  await open("v=1&lesson=fisher&page=2");
  await button(page, "Hardly any").click();
  await expect(page.getByText("Not quite. The answer: About two in three.")).toBeVisible();
  await button(page, "Run").click();
  const failures = page.getByRole("img", { name: "Trials with any training error, of 1,000" });
  await expect(failures).toContainText("66%");

  await setLink(page, "v=1&tab=repeat&positives=5000&overlap=0.5");
  await expect(page.getByText("These results are for earlier settings")).toBeVisible();
  await page.getByLabel("Trials", { exact: true }).fill("20000");
  await button(page, "Run").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar", { name: "Progress" })).toBeHidden();
  await expect(failures).toContainText("66%");
});

test("a teacher's lesson loads from the template, and its markup stays text", async ({
  page,
  open,
}) => {
  await open("v=1&lesson=my-lesson&page=2&theme=dark");
  await expect(page.getByRole("alert")).toContainText("“my-lesson”, which is not loaded");
  await button(page, "Leave the lesson").click();
  await button(page, "Lessons").click();
  const lesson = JSON.parse(await downloaded(page, button(page, "Download a template")));

  await loadLesson(page, { ...lesson, id: "by-hand" });
  await expect(page.getByRole("alert")).toContainText("belongs to a built-in lesson");
  const markup = "<img src=x onerror=alert(1)>";
  lesson.steps[1].text = markup;
  await loadLesson(page, lesson);
  await button(page, "Next").click();
  await expect(page.getByText(markup)).toBeVisible();
  await expect(page.getByText("Check your working")).toBeHidden();
  await expectSetting(page, "step", "0");

  await button(page, "w = (0, 0.5), b = −0.5").click();
  await expect(page.getByText("Check your working")).toBeVisible();
  expect(Object.fromEntries(new URLSearchParams(await linkOf(page)))).toMatchObject({
    lesson: "my-lesson",
    page: "2",
    step: "1",
    theme: "dark",
  });
});

test("other data leaves the lesson and its replay", async ({ page, open }) => {
  const card = page.getByRole("region", { name: "Lesson" });
  const expectLeft = async () => {
    await expect(card).toBeHidden();
    expect(await linkOf(page)).not.toMatch(/lesson=|step=|camera=|controls=/);
  };
  await open("v=1&lesson=by-hand");
  await expectSetting(page, "step", "0");
  await page.getByLabel("Data set").selectOption("moons");
  await expectLeft();

  await button(page, "Undo").click();
  await expect(card).toBeVisible();
  await dropFile(page, "own.csv", "a,b,class\n1.5,2,p\n2.5,4,p\n4,1,q\n5,0.5,q\n");
  await button(page, "Use these points").click();
  await expectLeft();
});

test("an answer survives a reload, and undo takes it back", async ({ page, open }) => {
  const verdict = page.getByText("Not quite. The answer: Widens.");
  await open("v=1&lesson=margins");
  await button(page, "Narrows").click();
  await button(page, "Undo").click();
  await expect(verdict).toBeHidden();
  await button(page, "Narrows").click();
  await expect(page).toHaveURL(/C=0.01.*choice=1/);
  await page.reload();
  await expect(verdict).toBeVisible();
  await button(page, "Next").click();
  await expect(button(page, "Fewer")).toBeVisible();

  await open("v=1&lesson=margins&choice=3");
  await expectSetting(page, "C", "0.01");
});

test("a lesson's control is the first in both panels", async ({ page, open }) => {
  await open("v=1&lesson=margins");
  const [pinned, rate] = [await boxOf(page, "C.slider"), await boxOf(page, "rate.slider")];
  expect(pinned.y).toBeLessThan(rate.y);
  await useStandardControls(page);
  const first = page.getByRole("region", { name: "Controls" }).getByRole("slider").first();
  await expect(first).toHaveAccessibleName("Penalty C");
  await button(page, "Leave the lesson").click();
  await expect(first).toHaveAccessibleName("Learning rate");
});

test("the half-width that the lesson quotes is in the Method tab and the sweep", async ({
  page,
  open,
}) => {
  await open("v=1&lesson=margins&choice=3");
  await expect(page.getByText("the half-width grows to 1.93")).toBeVisible();
  await expect(page.getByRole("tabpanel", { name: "Method" })).toContainText("1/‖w‖1.93");

  await setLink(page, "v=1&dimensions=2&tab=sweep&vary=C");
  await page.getByLabel("Measure").selectOption({ label: "Slab half-width" });
  await button(page, "Show as a table: Slab half-width vs. Penalty C").click();
  const table = page.getByRole("table", { name: "Slab half-width vs." });
  await expect(table.getByRole("columnheader")).toHaveText(["Penalty C", "SVM"]);
  await expect(table.getByRole("cell").last()).toHaveText(/^0\.\d+$/);
});

test("on a phone the lesson leads to Run, and the mean that it quotes comes into view", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open("v=1&lesson=four-planes&page=3&choice=1");
  await expect(button(page, "Run")).not.toBeInViewport();
  await button(page, "Go to the Repeat tab").click();
  await expect(page.getByRole("tab", { name: "Repeat" })).toBeFocused();
  await expect(button(page, "Run")).toBeInViewport();
  await button(page, "Run").click();
  const first = page.getByRole("tabpanel").getByRole("img").first();
  await expect(first).toHaveAccessibleName("Accuracy in 1,000 trials");
  await expect(first).toContainText(/99\.(1[5-9]|2[0-4]?)%/);
  await expect(first).toBeInViewport({ ratio: 0.99 });
});
