import {
  boxOf,
  centreOf,
  clickWidget,
  dragAlong,
  nextFrames,
  panelOf,
  placesOf,
} from "./support/imgui.ts";
import { expect, linkOf, test } from "./support/lab.ts";

const setting = async (page, key) => new URLSearchParams(await linkOf(page)).get(key);
const expectSetting = (page, key, text) => expect.poll(() => setting(page, key)).toBe(text);
const htmlSlider = (page) => page.getByRole("slider", { name: "Learning rate" });
const setLink = (page, link) =>
  page.locator("hyperplane-lab").evaluate((lab, text) => Object.assign(lab, { link: text }), link);

async function typeInto(page, key, text, lastKey = "Enter") {
  await clickWidget(page, `${key}.field`);
  await page.keyboard.type(text);
  await page.keyboard.press(lastKey);
}

async function expectWorkingSlider(page) {
  await dragAlong(page, await boxOf(page, "overlap.slider"), 0.5, 1);
  await expectSetting(page, "overlap", "1");
}

function imguiDownloads(page) {
  const urls = [];
  page.on("request", (request) => request.url().includes("imgui") && urls.push(request.url()));
  return urls;
}

test("any valid value can be typed, and a refused or abandoned one changes nothing", async ({
  page,
  open,
}) => {
  await open();
  await typeInto(page, "rate", "250.125");
  await expectSetting(page, "rate", "250.125");
  await clickWidget(page, "section.methods");
  await typeInto(page, "C", "Infinity");
  await expectSetting(page, "C", "Infinity");

  const link = await linkOf(page);
  await typeInto(page, "rate", "-1");
  await expect(page.locator(".notice")).toContainText("rate");
  await typeInto(page, "rate", "3", "Escape");
  expect(await linkOf(page)).toBe(link);

  await typeInto(page, "iterations", "77", "Tab");
  await expectSetting(page, "iterations", "77");
  await expect(panelOf(page)).not.toBeFocused();
});

test("paste and undo belong to a field only while it is being typed into", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("v=1&overlap=0.35");
  await typeInto(page, "rate", "0.625");
  await clickWidget(page, "rate.field");
  for (const key of ["Control+c", "9", "Control+z", "Enter"]) await page.keyboard.press(key);
  await clickWidget(page, "overlap.field");
  for (const key of ["Control+v", "Backspace", "Enter"]) await page.keyboard.press(key);
  await expectSetting(page, "overlap", "0.62");

  await page.keyboard.press("Control+z");
  await expectSetting(page, "overlap", "0.35");
  await expectSetting(page, "rate", "0.625");
});

test("checklists, lists and switches work, in sections that open and scroll", async ({
  page,
  open,
}) => {
  await open("v=1&solvers=fisher,svm");
  await clickWidget(page, "section.methods");
  await clickWidget(page, "solvers.pocket");
  await expectSetting(page, "solvers", "pocket,fisher,svm");
  await clickWidget(page, "threshold");
  await clickWidget(page, "threshold.best");
  await expectSetting(page, "threshold", "best");

  expect(await placesOf(page)).not.toHaveProperty("standardize");
  await page.mouse.wheel(0, 2000);
  await nextFrames(page, 20);
  await clickWidget(page, "section.training");
  await boxOf(page, "standardize");
  await page.mouse.wheel(0, 2000);
  await expect.poll(async () => (await boxOf(page, "rate.slider")).y).toBeLessThan(0);
  await nextFrames(page, 20);
  await clickWidget(page, "standardize");
  await expectSetting(page, "standardize", "true");
});

test("a drag goes on outside the canvas, and ends there", async ({ page, open }) => {
  await open();
  const slider = await boxOf(page, "overlap.slider");
  await dragAlong(page, slider, 0.5, 3);
  await page.mouse.move(...centreOf(slider));
  await nextFrames(page, 3);
  expect(await setting(page, "overlap")).toBe("1");
});

test("it draws nothing while idle, and follows a change from outside", async ({ page, open }) => {
  await open();
  const picture = await panelOf(page).screenshot();
  await panelOf(page).evaluate((canvas) => {
    const gl = canvas.getContext("webgl2");
    const clear = gl.clear.bind(gl);
    window.panelFrames = 0;
    gl.clear = (mask) => {
      window.panelFrames++;
      clear(mask);
    };
  });
  const framesDrawnAfter = async (action) => {
    const before = await page.evaluate(() => window.panelFrames);
    await action?.();
    await nextFrames(page, 45);
    return (await page.evaluate(() => window.panelFrames)) - before;
  };
  await nextFrames(page, 5);
  expect(await framesDrawnAfter(() => setLink(page, "v=1&camera=10,20,1"))).toBe(0);
  expect(await framesDrawnAfter(() => setLink(page, "v=1&rate=5"))).toBeGreaterThan(0);
  expect(picture.equals(await panelOf(page).screenshot())).toBe(false);

  await framesDrawnAfter(() => clickWidget(page, "rate.field"));
  expect(await framesDrawnAfter()).toBe(0);
});

test("the Chinese font is downloaded only for Chinese", async ({ page, open }) => {
  const downloads = imguiDownloads(page);
  await open();
  await panelOf(page).waitFor();
  expect(downloads).toHaveLength(1);
  await setLink(page, "v=1&lang=zh");
  await expect.poll(() => downloads[1]).toContain("chinese");
  await expectWorkingSlider(page);
});

test("it has one pixel for each of the screen's, also after a zoom", async ({ page, open }) => {
  await open();
  const devtools = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width] of [
    [2, 1440],
    [1.25, 1600],
  ]) {
    const screen = { width, height: 900, deviceScaleFactor, mobile: false };
    // A panel that is still drawing would pick up the new ratio without being told.
    await panelOf(page).waitFor();
    await nextFrames(page, 20);
    await devtools.send("Emulation.setDeviceMetricsOverride", screen);
    // An emulated ratio reaches media queries only when something else makes Chromium check them.
    await devtools.send("Emulation.setEmulatedMedia", { media: "screen" });
    const misfit = (canvas, ratio) =>
      Math.abs(canvas.width - canvas.getBoundingClientRect().width * ratio);
    await expect.poll(() => panelOf(page).evaluate(misfit, deviceScaleFactor)).toBeLessThan(1);
  }
  await expectWorkingSlider(page);
});

test("it works again after the standard controls have been shown", async ({ page, open }) => {
  await open();
  await panelOf(page).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(htmlSlider(page)).toBeVisible();
  await page.keyboard.press("Enter");
  await expectWorkingSlider(page);
});

test("a lost context comes back, or gives way to the standard controls", async ({ page, open }) => {
  await open("v=1&rate=0.5");
  const loseContext = (canvas, restore) => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => {
      if (restore) setTimeout(() => extension.restoreContext());
    });
    extension.loseContext();
  };
  const isLost = (canvas) => canvas.getContext("webgl2").isContextLost();

  await boxOf(page, "rate.slider");
  const picture = await panelOf(page).screenshot();
  await panelOf(page).evaluate(loseContext, true);
  await expect.poll(() => panelOf(page).evaluate(isLost)).toBe(false);
  await expect.poll(async () => picture.equals(await panelOf(page).screenshot())).toBe(true);
  await expectWorkingSlider(page);

  await panelOf(page).evaluate(loseContext, false);
  await expect(htmlSlider(page)).toHaveAttribute("aria-valuetext", "0.5");
});

for (const chunk of ["imgui-panel", "imgui-chinese"]) {
  test(`a failed download of ${chunk} leaves the standard controls`, async ({
    page,
    open,
    faults,
  }) => {
    await page.route(new RegExp(chunk), (route) => route.abort());
    await open("v=1&rate=0.5&lang=zh");
    const slider = page.getByRole("slider", { name: "学习率" });
    await expect(slider).toHaveAttribute("aria-valuetext", "0.5");
    expect(faults.splice(0)).toEqual([expect.stringContaining("Failed to load resource")]);
  });
}

const withoutImgui = {
  "an embed": { link: "v=1&view=embed", device: {} },
  "a phone": { device: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true } },
};
for (const [name, { link, device }] of Object.entries(withoutImgui)) {
  test.describe(name, () => {
    test.use(device);
    test("never downloads Dear ImGui", async ({ page, open }) => {
      const downloads = imguiDownloads(page);
      await open(link);
      await expect(htmlSlider(page)).toBeVisible();
      await page.waitForLoadState("networkidle");
      expect(downloads).toEqual([]);
    });
  });
}
