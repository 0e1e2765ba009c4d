import { readLink, writeLink } from "../../web/experiment/link.ts";
import { defaults } from "../../web/experiment/parameters.ts";
import { emptyCanvas } from "../../web/experiment/presets.ts";
import { revise } from "../../web/experiment/revise.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";
import { drag, pictureOf, spot, swipe, viewOf } from "./support/scene.ts";

const emptyLink = (dimensions) => writeLink(revise(defaults, emptyCanvas(dimensions)));
const experimentOf = async (page) => readLink(await linkOf(page));
const button = (page, name) => page.locator(".stage").getByRole("button", { name });

/** Each row as its values and then its label. */
async function rowsOf(page) {
  const { x = [], y = [], features } = (await experimentOf(page)).points ?? {};
  return [...y].map((label, row) => [
    ...x.slice(row * features.length, (row + 1) * features.length),
    label,
  ]);
}

async function expectCounts(page, rows, positiveRows) {
  await expect.poll(() => resultOf(page)).toMatchObject({ rows, positiveRows });
}

test("points are added, dragged, relabelled and deleted, with one undo a gesture", async ({
  page,
  open,
}) => {
  await open(emptyLink(2));
  await expect(page.getByText("add your first point")).toBeVisible();
  await pictureOf(page);
  const [left, right, high] = [
    await spot(page, 0.3, 0.5),
    await spot(page, 0.7, 0.5),
    await spot(page, 0.7, 0.2),
  ];
  await page.mouse.click(...left);
  await expect(page.getByText("the other class")).toBeVisible();
  await button(page, "Add Negative").click();
  await page.mouse.click(...right);
  await expectCounts(page, 2, 1);
  const placed = await rowsOf(page);
  expect(placed[0][0]).toBeLessThan(placed[1][0]);

  await drag(page, right, high);
  await expect.poll(async () => (await resultOf(page)).fits.at(-1).w[1]).toBeLessThan(-0.05);
  expect((await rowsOf(page))[0]).toEqual(placed[0]);
  expect((await rowsOf(page))[1][0]).toBe(placed[1][0]);
  await page.keyboard.press("Control+z");
  await expect.poll(async () => (await resultOf(page)).fits.at(-1).w[1]).toBeCloseTo(0, 6);
  expect(await rowsOf(page)).toEqual(placed);

  await button(page, "Relabel").click();
  await page.mouse.click(...right);
  await expectCounts(page, 2, 2);
  await button(page, "Delete").click();
  await page.mouse.click(...left);
  await expect.poll(() => rowsOf(page)).toEqual([placed[1].with(2, 1)]);
});

test("built-in 3D points are edited by keyboard, and the camera stays", async ({ page, open }) => {
  await open("v=1&camera=10,20,1&positives=4&negatives=4");
  await button(page, "Edit points").click();
  const press = async (...keys) => {
    for (const key of keys) await viewOf(page).press(key);
  };
  await press("c", "Enter");
  await expectCounts(page, 9, 4);
  const before = await rowsOf(page);

  await press("n", "PageUp", "PageUp");
  await expect.poll(async () => (await rowsOf(page))[0][1]).toBeGreaterThan(before[0][1]);
  const moved = await rowsOf(page);
  expect(moved).toEqual(before.with(0, before[0].with(1, moved[0][1])));
  await press("Delete");
  await expect.poll(() => rowsOf(page)).toEqual(before.slice(1));
  await press("Control+z", "Control+z");
  expect(await rowsOf(page)).toEqual(before);
  expect((await experimentOf(page)).camera).toEqual([10, 20, 1]);
});

test("with a lift, an added point has the two source features", async ({ page, open }) => {
  await open("v=1&data=rings&dimensions=2&lift=radius&positives=5&negatives=5");
  await button(page, "Edit points").click();
  await expect(page.getByText("two source features")).toBeVisible();
  await viewOf(page).press("Enter");
  await expectCounts(page, 11, 6);
  expect((await rowsOf(page))[10]).toHaveLength(3);
  expect((await resultOf(page)).features).toHaveLength(3);
});

test("a point tells its values, score and multiplier", async ({ page, open }) => {
  await open("v=1&data=five-points&selected=svm&C=Infinity");
  await viewOf(page).press("n");
  const { w, b, multipliers } = (await resultOf(page)).fits.at(-1);
  const facts = page.locator(".stage-card dd");
  await expect(facts).toHaveCount(4);
  const expected = [1, 2, w[0] + 2 * w[1] + b, multipliers[0]].map((value) =>
    expect.closeTo(value, 1),
  );
  expect((await facts.allTextContents()).map(Number)).toEqual(expected);

  const { x, y, width } = await page.locator(".stage-halo").boundingBox();
  await viewOf(page).press("Escape");
  await expect(facts).toHaveCount(0);
  await page.mouse.move(x + width / 2, y + width / 2);
  await expect(page.getByText("Point 1: Positive")).toBeVisible();
});

test("your plane is moved and tilted by its handles", async ({ page, open }) => {
  await open("v=1&dimensions=2");
  await button(page, "Drag a plane by hand").click();
  const planeOf = async () => (await experimentOf(page)).plane;
  const first = await planeOf();
  await expect.poll(async () => (await resultOf(page)).yours?.w).toEqual(first.slice(0, 2));

  const { x, y, width } = await button(page, "Move your plane").boundingBox();
  await drag(page, [x + width / 2, y + width / 2], [x + 100, y + width / 2]);
  const moved = await planeOf();
  expect(moved.slice(0, 2)).toEqual(first.slice(0, 2));
  expect(moved[2]).toBeLessThan(first[2] - 0.1);

  await button(page, "Tilt your plane").press("ArrowUp");
  expect((await planeOf())[1]).toBeGreaterThan(first[1]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await planeOf()).toEqual(first);
});

test("switching the plane button off keeps your plane", async ({ page, open }) => {
  await open("v=1&plane=1,2,3,0.5&selected=yours");
  await button(page, "Drag a plane by hand").click();
  expect(await experimentOf(page)).toMatchObject({ plane: [1, 2, 3, 0.5], selected: null });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a tap adds a point, and dragging it upward does not scroll the page", async ({
    page,
    open,
  }) => {
    await open(emptyLink(2));
    await expect(page.getByText("add your first point")).toBeVisible();
    await pictureOf(page);
    const low = await spot(page, 0.5, 0.7);
    await page.touchscreen.tap(...low);
    await expectCounts(page, 1, 1);
    await swipe(page, [low, await spot(page, 0.5, 0.2)]);
    await expect.poll(async () => (await rowsOf(page))[0][1]).toBeGreaterThan(1);
    expect(await page.evaluate("scrollY")).toBe(0);
  });

  test("a tap right beside a point adds another", async ({ page, open }) => {
    await open(emptyLink(2));
    await expect(page.getByText("add your first point")).toBeVisible();
    await pictureOf(page);
    const [x, y] = await spot(page, 0.5, 0.5);
    await page.touchscreen.tap(x, y);
    await expectCounts(page, 1, 1);
    await page.touchscreen.tap(x + 8, y);
    await expectCounts(page, 2, 2);
  });
});
