import { useStandardControls } from "./support/actions.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";

// WebGL's faults are in scene.spec.ts, and a failed download of Dear ImGui is in imgui.spec.ts.

test("blocked storage", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await open("v=1&positives=10");
  await useStandardControls(page);
  await page.getByRole("slider", { name: "Cluster overlap" }).press("End");
  await expect.poll(async () => (await resultOf(page)).separable).toBe(false);
  expect(await linkOf(page)).toBe("v=1&overlap=1&positives=10");
});

test("a failed download of a dialog can be tried again", async ({ page, open, faults }) => {
  await open("v=1&positives=10");
  await page.route("**/share-dialog-*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/positives=10$/);
  expect(faults.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

for (const [how, kill] of Object.entries({
  silently: () => setTimeout(() => close()),
  "with an error": () => {
    self.onmessage = () => {
      throw new Error("broken");
    };
  },
})) {
  test(`the worker dying ${how}`, async ({ page, open, faults }) => {
    await open("v=1&view=embed&positives=10&overlap=-0.5");
    await page.workers()[0].evaluate(kill);
    await page.getByRole("slider", { name: "Cluster overlap" }).press("End");
    await expect.poll(() => resultOf(page)).toMatchObject({ rows: 50, separable: false });
    expect(faults.splice(0).filter((fault) => !fault.includes("broken"))).toEqual([]);
  });
}

test("the worker running out of memory", async ({ page, open }) => {
  // Workers are made from blobs. While `isShortOfMemory`, a new one's memory cannot grow.
  await page.addInitScript(() => {
    const refusal = "WebAssembly.Memory.prototype.grow = () => { throw new RangeError() };";
    window.isShortOfMemory = true;
    window.Worker = class extends Worker {
      constructor(url) {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
        const source = (isShortOfMemory ? refusal : "") + request.responseText;
        super(URL.createObjectURL(new Blob([source])));
      }
    };
  });
  await open("v=1&view=embed&controls=positives");
  const field = page.getByRole("textbox", { name: "Positive points" });
  await field.fill("300000");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  expect(await linkOf(page)).toContain("positives=300000");

  await page.evaluate(() => {
    isShortOfMemory = false;
  });
  await page.getByRole("button", { name: "Try again" }).click();
  await expect
    .poll(() => page.locator("hyperplane-lab").evaluate((lab) => lab.result.rows))
    .toBe(300_040);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
