import { boxOf, dragAlong, nextFrames } from "./support/imgui.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";

const sliders = { rate: "Learning rate", iterations: "Iterations", overlap: "Cluster overlap" };

const kinds = {
  "Dear ImGui": (page, key) => boxOf(page, `${key}.slider`),
  HTML: async (page, key) => {
    await page.getByRole("button", { name: "Standard controls" }).click();
    return page.getByRole("slider", { name: sliders[key], exact: true }).boundingBox();
  },
};

const planesOf = async (page) => (await resultOf(page)).fits.map(({ w, b }) => [...w, b]);

/** The middle of the scene, clear of its legend and buttons, once it has stopped changing. */
async function pictureOf(page) {
  const { x, y, width, height } = await page.locator(".viewport canvas").first().boundingBox();
  const clip = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
  let picture = null;
  await expect(async () => {
    const previous = picture;
    await nextFrames(page, 2);
    picture = await page.screenshot({ clip });
    expect(previous?.equals(picture)).toBe(true);
  }).toPass();
  return picture;
}

for (const [kind, findSlider] of Object.entries(kinds)) {
  for (const key of Object.keys(sliders)) {
    test(`dragging the ${kind} slider "${sliders[key]}" refits, redraws and undoes as one step`, async ({
      page,
      open,
    }) => {
      // The classes overlap, so the perceptron never settles and every slider matters.
      await open("v=1&overlap=0.5");
      const slider = await findSlider(page, key);
      const link = await linkOf(page);
      const planes = await planesOf(page);
      const picture = await pictureOf(page);

      await dragAlong(page, slider, 0.45, 0.05);

      const setting = (text) => new URLSearchParams(text).get(key);
      const dragged = setting(await linkOf(page));
      expect(dragged).not.toBe(setting(link));
      await expect.poll(() => setting(new URL(page.url()).hash.slice(1))).toBe(dragged);
      await expect.poll(() => planesOf(page)).not.toEqual(planes);
      await expect.poll(async () => picture.equals(await pictureOf(page))).toBe(false);

      await page.keyboard.press("Control+z");
      expect(await linkOf(page)).toBe(link);
      await expect.poll(() => planesOf(page)).toEqual(planes);
    });
  }
}
