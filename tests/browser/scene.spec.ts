import { palettes } from "../../web/ui/theme.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";
import { drag, pictureOf, pixelsNear, spot, swipe, viewOf } from "./support/scene.ts";

const { light } = palettes;
const cameraOf = async (page) =>
  new URLSearchParams(await linkOf(page)).get("camera")?.split(",").map(Number);
const setLink = (page, link) =>
  page.evaluate((text) => {
    document.querySelector("hyperplane-lab").link = text;
  }, link);

/** Keeps the scene's WebGL contexts in `contexts`, and counts their draw calls in `draws`. */
const watchWebGL = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(window, { contexts: [], draws: 0 });
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === "webgl2") window.contexts.push(context);
      return context;
    };
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
      window.draws++;
      drawArrays.apply(this, values);
    };
  });

test("each plane shows in its colour; selecting one fades the rest and marks its errors", async ({
  page,
  open,
}) => {
  await open("v=1&overlap=0.5");
  await pictureOf(page);
  for (const name of ["positive", "negative", "perceptron", "least-squares", "fisher", "svm"]) {
    expect(await pixelsNear(page, light[name]), name).toBeGreaterThan(100);
  }
  expect(await pixelsNear(page, light.danger)).toBeLessThan(10);

  await setLink(page, "v=1&overlap=0.5&selected=svm");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Free support vector");
  await pictureOf(page);
  expect(await pixelsNear(page, light.fisher)).toBeLessThan(10);
  expect(await pixelsNear(page, light.danger)).toBeGreaterThan(100);
});

test("an error's cross leaves its point in sight", async ({ page, open }) => {
  const blueWith = async (plane) => {
    await open(`v=1&dimensions=2&overlap=-0.5&solvers=svm&selected=yours&plane=${plane}`);
    await pictureOf(page);
    return pixelsNear(page, light.positive);
  };
  const [right, wrong] = [await blueWith("1,1,0"), await blueWith("-1,-1,0")];
  expect(wrong).toBeGreaterThan(0.75 * right);
});

test("keys and the mouse orbit, the link restores the view, and reset undoes it", async ({
  page,
  open,
}) => {
  await open();
  const first = await pictureOf(page);
  await viewOf(page).press("ArrowLeft");
  const [azimuth, elevation] = await cameraOf(page);
  await viewOf(page).press("ArrowLeft");
  await viewOf(page).press("+");
  expect(await cameraOf(page)).toEqual([azimuth + 5, elevation, 1.2]);
  await drag(page, await spot(page, 0.5, 0.5), await spot(page, 0.5, 0.6));
  expect((await cameraOf(page))[1]).toBeGreaterThan(elevation + 10);
  const turned = await pictureOf(page);
  expect(turned === first).toBe(false);

  await open(await linkOf(page));
  expect((await pictureOf(page)) === turned).toBe(true);
  await page.getByRole("button", { name: "Reset the view" }).click();
  expect(await cameraOf(page)).toBeUndefined();
  expect((await pictureOf(page)) === first).toBe(true);
});

test("looking along a plane puts the line of sight in it", async ({ page, open }) => {
  await open("v=1&selected=fisher");
  await page.getByRole("button", { name: "Look along this plane" }).click();
  const [around, up] = (await cameraOf(page)).map((degrees) => (degrees * Math.PI) / 180);
  const { w } = (await resultOf(page)).fits.find(({ solver }) => solver === "fisher");
  const level = w[0] * Math.sin(around) - w[1] * Math.cos(around);
  expect(level * Math.cos(up) + w[2] * Math.sin(up)).toBeCloseTo(0, 2);
});

test("nothing is drawn while idle, and a lost context is survived", async ({ page, open }) => {
  await watchWebGL(page);
  await open("v=1&view=embed");
  const first = await pictureOf(page);
  const draws = await page.evaluate("draws");
  expect(draws).toBeGreaterThan(0);
  await pictureOf(page);
  expect(await page.evaluate("draws")).toBe(draws);

  await page.evaluate("(loss = contexts[0].getExtension('WEBGL_lose_context')).loseContext()");
  await viewOf(page).press("ArrowLeft");
  await expect(page.getByText("paused WebGL")).toBeVisible();
  await page.evaluate("loss.restoreContext()");
  await expect(page.getByText("paused WebGL")).toBeHidden();
  expect((await pictureOf(page)) === first).toBe(false);
  expect(await pixelsNear(page, light.positive)).toBeGreaterThan(100);

  // A context that the browser never gives back is replaced.
  await page.evaluate("contexts.at(-1).getExtension('WEBGL_lose_context').loseContext()");
  await setLink(page, "v=1&view=embed&solvers=logistic");
  await expect.poll(() => pixelsNear(page, light.logistic)).toBeGreaterThan(100);
  expect(await page.evaluate("contexts.at(-1).isContextLost()")).toBe(false);
});

test("all elements draw with one context, which is freed after the last", async ({
  page,
  open,
}) => {
  await watchWebGL(page);
  await open("v=1&view=embed");
  await pictureOf(page);
  await page.evaluate(() => {
    const second = '<hyperplane-lab link="v=1&solvers=logistic"></hyperplane-lab>';
    document.body.insertAdjacentHTML("afterbegin", second);
  });
  await expect(viewOf(page)).toHaveCount(2);
  const removeLast = () =>
    page.evaluate(() => [...document.querySelectorAll("hyperplane-lab")].at(-1).remove());
  const lost = () => page.evaluate("contexts.map((context) => context.isContextLost())");

  await removeLast();
  await expect.poll(() => pixelsNear(page, light.logistic)).toBeGreaterThan(100);
  expect(await lost()).toEqual([false]);
  await removeLast();
  await expect.poll(lost).toEqual([true]);
});

test("without WebGL the stage says so, and the rest works", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  });
  await open("v=1&view=embed");
  await expect(page.getByText("no WebGL 2")).toBeVisible();
  const before = await resultOf(page);
  await page.getByRole("slider", { name: "Cluster overlap" }).press("End");
  await expect.poll(async () => (await resultOf(page)).fits[3].w).not.toEqual(before.fits[3].w);
});

test("where the page scrolls, the wheel is left to it and Ctrl+wheel zooms", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await open();
  await page.mouse.move(...(await spot(page, 0.5, 0.7)));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await cameraOf(page))?.[2]).toBeGreaterThan(1);
  const camera = await cameraOf(page);

  await page.mouse.wheel(0, 60);
  await expect(page.getByText("hold Ctrl")).toBeVisible();
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  expect(await cameraOf(page)).toEqual(camera);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a pinch zooms, a sideways swipe turns, and an upward one scrolls", async ({
    page,
    open,
  }) => {
    await open("v=1&camera=30,20,1");
    const at = (across, down) => spot(page, across, down);
    await swipe(
      page,
      [await at(0.5, 0.4), await at(0.5, 0.2)],
      [await at(0.5, 0.6), await at(0.5, 0.8)],
    );
    await expect.poll(async () => (await cameraOf(page))[2]).toBeGreaterThan(2);
    await swipe(page, [await at(0.7, 0.5), await at(0.3, 0.5)]);
    await expect.poll(async () => (await cameraOf(page))[0]).toBeGreaterThan(60);
    const camera = await cameraOf(page);
    expect(await page.evaluate("scrollY")).toBe(0);

    await swipe(page, [await at(0.5, 0.9), await at(0.5, 0.1)]);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
    expect(await cameraOf(page)).toEqual(camera);
  });
});

test("the stage owns up to planes that it cannot show", async ({ page, open }) => {
  await open("v=1&data=iris&measurements=4&solvers=fisher&selected=fisher");
  await expect(page.getByLabel("View through")).toBeVisible();
  await pictureOf(page);
  expect(await pixelsNear(page, light.fisher)).toBeGreaterThan(100);
  await page.getByLabel("View through").selectOption("columns");
  await expect(page.getByText("cannot show them exactly: Fisher")).toBeVisible();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Predicted");
  await pictureOf(page);
  expect(await pixelsNear(page, light.fisher)).toBe(0);
});

test("weight space shows the cone of solutions and the learner's path", async ({ page, open }) => {
  await open("v=1&data=five-points");
  await page.getByRole("button", { name: "Weight space" }).click();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Path: Perceptron");
  await pictureOf(page);
  expect(await pixelsNear(page, light.good)).toBeGreaterThan(50);
  expect(await pixelsNear(page, light.perceptron)).toBeGreaterThan(50);
});
