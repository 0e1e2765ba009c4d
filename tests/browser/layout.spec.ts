import { expect, test } from "./support/lab.ts";
import { viewOf } from "./support/scene.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const rowOf = (page, name) => page.locator(".comparison > table tr", { hasText: name });
const heightOf = async (locator) => (await locator.boundingBox()).height;
const nineMethods =
  "solvers=perceptron,batch-perceptron,pocket,least-squares,lms,ho-kashyap,fisher,svm,logistic";

for (const [width, height, link, least] of [
  [1280, 720, "projector=true&lesson=by-hand", 200],
  [1024, 768, "projector=true&lesson=by-hand", 200],
  [1100, 560, "lesson=by-hand", 160],
  [844, 390, "lesson=by-hand", 180],
  [320, 400, "view=embed&lesson=by-hand&page=2", 120],
  [320, 400, "view=embed&panels=table,timeline,tools,plots&selected=perceptron&step=4", 120],
  [700, 300, "view=embed&panels=table,timeline&selected=perceptron&step=4", 90],
] as const) {
  test(`the scene keeps its height at ${width}×${height} with ${link}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await open(`v=1&${link}`);
    await expect(page.locator(".timeline-step math")).toBeAttached();
    expect(await heightOf(viewOf(page))).toBeGreaterThan(least);
    await page.locator(".timeline-step math").scrollIntoViewIfNeeded();
    await expect(page.locator(".timeline-step math")).toBeInViewport({ ratio: 0.9 });
  });
}

test("a chosen tab's content comes into view under a long table", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(`v=1&${nineMethods}`);
  await page.getByRole("tab", { name: "Plots" }).click();
  await expect(page.getByRole("img", { name: "Errors by pass" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("tab", { name: "Plots" })).toBeInViewport();
});

test("a fit with no plane is not scored", async ({ page, open }) => {
  await open("v=1&C=Infinity&selected=svm&tab=plots");
  await expect(rowOf(page, "SVM").locator(".metric")).toHaveText(["–", "–", "–", "–"]);
  await expect(page.getByText("SVM: no plane. Not separable.")).toBeAttached();
  await expect(page.getByRole("tabpanel")).toContainText("there is no hard margin");

  await page.setViewportSize({ width: 320, height: 400 });
  await open("v=1&view=embed&C=Infinity");
  await expect(rowOf(page, "SVM").getByText("Not separable")).toBeInViewport();
});

for (const [width, link] of [
  [1440, "test=0.3"],
  [1280, "test=0.3&projector=true"],
  [320, "test=0.3"],
  [320, "test=0.3&projector=true"],
] as const) {
  test(`training and test metrics stand apart at ${width} with ${link}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(`v=1&${link}`);
    const cells = rowOf(page, "Fisher").locator(".part, .metric").filter({ visible: true });
    const scores = [/^\d+$/, /%/, /%/, /%/];
    await expect(cells).toHaveText(["Training", ...scores, "Test", ...scores]);
    const gaps = await cells.evaluateAll((all) =>
      all
        .map((cell) => {
          const text = document.createRange();
          text.selectNodeContents(cell);
          return text.getBoundingClientRect();
        })
        .flatMap((box, at, boxes) => {
          const next = boxes[at + 1];
          return next && next.top < box.bottom - 5 ? next.left - box.right : [];
        }),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(5);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  });
}

test("the default methods' names fit on a line in a laptop's table", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open();
  expect(await heightOf(button(page, "Least squares"))).toBe(await heightOf(button(page, "SVM")));
});

test("the geometric margin is explained where it is shown", async ({ page, open }) => {
  await open();
  await page.getByText("All metrics").click();
  await expect(page.getByRole("rowheader", { name: "Geometric margin" })).toBeVisible();
  await expect(page.getByText("the worst point’s distance")).toBeVisible();
});

test("the legend names what Fisher and weight space draw", async ({ page, open }) => {
  const legend = page.getByRole("list", { name: "Legend" });
  await open("v=1&selected=fisher");
  await expect(legend).toContainText(/Projection axis.*Projected points/);

  await open("v=1&data=five-points&space=weights&selected=perceptron&step=3");
  await expect(legend).toContainText(/Weights now.*Its plane/);
  const symbolOf = (name) =>
    legend.locator("li", { hasText: name }).locator("path").getAttribute("d");
  expect(await symbolOf("Start")).not.toBe(await symbolOf("Point of this update"));
});

test("a chart of one method draws it unbroken", async ({ page, open }) => {
  await open("v=1&tab=plots");
  const loss = page.getByRole("img", { name: "Loss by pass" });
  await expect(loss.locator("[stroke-dasharray]")).toHaveAttribute("stroke-dasharray", "none");
});

test("a lesson with no learner has no timeline", async ({ page, open }) => {
  await open("v=1&solvers=svm");
  await expect(page.locator(".timeline")).toBeVisible();
  await page.evaluate(() => {
    location.hash = "v=1&lesson=margins";
  });
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(page.locator(".timeline")).toHaveCount(0);
});

test("a refused link still shows whose page it is", async ({ page, site }) => {
  await page.goto(`${site}index.html#v=1&unknown=1`);
  await expect(page.locator(".refusal .logo")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the scene stays in view, and covers nothing that has the focus", async ({ page, open }) => {
    await open();
    await button(page, "SVM").tap();
    await expect(viewOf(page)).toBeInViewport({ ratio: 0.95 });
    await button(page, "All methods").tap();
    await button(page, "Try your own plane").tap();
    await expect(viewOf(page)).toBeInViewport({ ratio: 0.95 });

    await button(page, "Remove").focus();
    for (let stop = 0; stop < 26; stop++) {
      await page.keyboard.press("Shift+Tab");
      const scene = await viewOf(page).boundingBox();
      const focused = await page.locator(".playground :focus").boundingBox();
      expect(focused.y).toBeGreaterThanOrEqual(scene.y + scene.height - 1);
    }
  });

  test("a point's card is a low strip, with its labels whole", async ({ page, open }) => {
    await open("v=1&dimensions=2");
    await viewOf(page).press("n");
    const card = page.locator(".stage-card");
    expect(await heightOf(card)).toBeLessThan((await heightOf(viewOf(page))) / 4);
    await expect(card.locator("dt").first()).toHaveText("x₁");
    const label = card.getByText("f(x), Least squares");
    expect(await label.evaluate((term) => term.scrollWidth - term.clientWidth)).toBe(0);
  });
});
