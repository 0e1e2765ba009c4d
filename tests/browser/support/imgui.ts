import { expect } from "@playwright/test";

/** The Dear ImGui canvas, once it has drawn. */
export const panelOf = (page) => page.locator(".imgui-panel canvas[data-places]");

export const placesOf = async (page) => JSON.parse(await panelOf(page).getAttribute("data-places"));

/** A widget's box on the page. Names are such as "rate.slider", "rate.field" and "section.data". */
export async function boxOf(page, name) {
  await expect.poll(async () => Object.keys(await placesOf(page))).toContain(name);
  await nextFrames(page, 3);
  const place = (await placesOf(page))[name];
  const { x, y } = await panelOf(page).boundingBox();
  return { ...place, x: x + place.x, y: y + place.y };
}

export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export async function clickWidget(page, name) {
  await page.mouse.click(...centreOf(await boxOf(page, name)));
}

export const nextFrames = (page, count) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Drags along a slider, between two shares of its length. */
export async function dragAlong(page, { x, y, width, height }, from, to) {
  await page.mouse.move(x + from * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + to * width, y + height / 2, { steps: 5 });
  await page.mouse.up();
}
