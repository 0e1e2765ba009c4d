import axe from "axe-core";
import { writeLink } from "../../web/experiment/link.ts";
import { customExperiment, dropFile, useStandardControls } from "./support/actions.ts";
import { expect, linkOf, test } from "./support/lab.ts";

async function audit(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`),
  );
  expect.soft(found, where).toEqual([]);
}

/** Elements that stick out past the window's right edge, with no scrolling box around them. */
const overflowing = (page) =>
  page.evaluate(() => {
    const isClipped = (element) =>
      element &&
      (getComputedStyle(element).overflowX !== "visible" || isClipped(element.parentElement));
    const { shadowRoot } = document.querySelector("hyperplane-lab");
    const boxes = [
      document.documentElement,
      ...shadowRoot.querySelectorAll(".dialog-body, .embed-rest, .embed-side"),
    ];
    return [
      ...boxes.filter((box) => box.scrollWidth > box.clientWidth),
      ...[...shadowRoot.querySelectorAll("*")].filter(
        (element) =>
          element.getBoundingClientRect().right > innerWidth + 0.5 &&
          !isClipped(element.parentElement),
      ),
    ].map((element) => element.outerHTML.slice(0, 100));
  });

/** Shows each tab and dialog in turn. */
async function tour(page, look) {
  for (const name of ["Method", "Plots", "Sweep", "Repeat"]) {
    await page.getByRole("tab", { name }).click();
    await expect(page.getByRole("tabpanel")).not.toBeEmpty();
    await look(name);
  }
  for (const name of ["Lessons", "Import", "Export", "Display", "Share"]) {
    await page.getByRole("banner").getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await look(name);
    if (name === "Share") {
      await page.getByRole("button", { name: "Embed in a page" }).click();
      await page.getByRole("figure", { name: "Preview" }).scrollIntoViewIfNeeded();
      await expect(page.getByRole("dialog").getByRole("slider").first()).toBeVisible();
      await look("Embed code");
    }
    await page.keyboard.press("Escape");
    await expect(page.getByRole("banner").getByRole("button", { name })).toBeFocused();
  }
  await dropFile(page, "points.csv", "a,b,class\n1,2,yes\n2,NA,no\n3,1,no\n");
  await expect(page.getByRole("dialog").getByRole("table")).toBeVisible();
  await look("Import preview");
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in the ${theme} theme`, async ({ page, open }) => {
    test.slow();
    await open(`v=1&theme=${theme}`);
    await audit(page, "the first screen");
    await open(`v=1&theme=${theme}&selected=perceptron&step=3&test=0.3&title=Title&note=Note`);
    await useStandardControls(page);
    for (const summary of await page.locator("details:not([open]) > summary").elementHandles())
      await summary.click();
    await tour(page, (where) => audit(page, where));
    await page.setViewportSize({ width: 700, height: 480 });
    await open(`v=1&theme=${theme}&view=embed&selected=svm&panels=table,timeline,tools`);
    await audit(page, "the embed");
    for (const [width, height, link] of [
      [1280, 720, "projector=true&lesson=by-hand"],
      [390, 844, "test=0.3&C=Infinity&plane=1,2,3,0&selected=yours"],
      [320, 400, "view=embed&lesson=by-hand&page=2"],
      [320, 400, "view=embed&C=Infinity&panels=table,timeline,tools&selected=perceptron&step=4"],
    ] as const) {
      await page.setViewportSize({ width, height });
      await open(`v=1&theme=${theme}&${link}`);
      await expect(page.locator(".timeline")).toBeAttached();
      await audit(page, link);
    }
  });
}

test("the first tab stop gives controls that work by keyboard, and the result is spoken", async ({
  page,
  open,
}) => {
  await open("v=1&overlap=-0.5");
  await expect(
    page.getByRole("status").filter({ hasText: "94 points. Linearly separable" }),
  ).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Standard controls" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.getByRole("slider", { name: "Learning rate" }).press("ArrowRight");
  await page.getByRole("slider", { name: "Iterations" }).press("Home");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("slider", { name: "Cluster overlap" }).press("End");
  expect(await linkOf(page)).toBe("v=1&rate=0.11&iterations=2&overlap=1");
  await expect(
    page.getByRole("status").filter({ hasText: /Not linearly separable\. Perceptron: \d+ errors/ }),
  ).toHaveCount(1);
});

test("markup in a user's words shows as text", async ({ page, open }) => {
  const markup = (name) => `<img src=x id=${name}>`;
  const names = { features: [markup("feature"), "b"], positive: markup("class") };
  await open(
    writeLink({ ...customExperiment(20, names), title: markup("title"), note: markup("note") }),
  );
  for (const name of ["title", "note", "class"])
    await expect(page.getByText(markup(name)).first()).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test.describe("in a Chinese browser that prefers dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });
  test("the page follows, unless the link says otherwise", async ({ page, open }) => {
    await open();
    await expect(page.getByRole("button", { name: "分享" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await open("v=1&lang=en&theme=light");
    await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("nothing overflows", async ({ page, open }) => {
    await open("v=1&selected=svm&test=0.3");
    await tour(page, async (where) => expect.soft(await overflowing(page), where).toEqual([]));
    await page.setViewportSize({ width: 320, height: 400 });
    await open("v=1&view=embed");
    expect(await overflowing(page)).toEqual([]);
  });

  test("a finger drags a slider, with the scene in sight", async ({ page, open, context }) => {
    await open("v=1&overlap=-0.5");
    const slider = page.getByRole("slider", { name: "Cluster overlap" });
    await expect(slider).toBeInViewport();
    const { x, y, width, height } = await slider.boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, along) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: along === undefined ? [] : [{ x: x + 8 + along * width, y: y + height / 2 }],
      });
    await touch("touchStart", 0);
    for (const along of [0.3, 0.6, 1]) await touch("touchMove", along);
    await touch("touchEnd");
    await expect.poll(() => linkOf(page)).toBe("v=1&overlap=1");
  });
});
