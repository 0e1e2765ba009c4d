import { expect } from "./lab.ts";

export const viewOf = (page) => page.locator(".stage-view");

const pixels = (page) =>
  viewOf(page)
    .locator("canvas")
    .evaluate(async (canvas) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvas.width === 300 ? null : canvas.toDataURL();
    });

/** The scene's pixels, once it has been painted and has come to rest. */
export async function pictureOf(page) {
  let last = null;
  await expect
    .poll(async () => {
      const before = last;
      last = await pixels(page);
      return last !== null && last === before;
    })
    .toBe(true);
  return last;
}

/** How many of the scene's pixels are close to a #rrggbb colour. */
export const pixelsNear = (page, colour) =>
  viewOf(page)
    .locator("canvas")
    .evaluate((canvas, hex) => {
      const wanted = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 25)) count++;
      }
      return count;
    }, colour);

/** A place on the page, given as shares of the scene's width and height. */
export async function spot(page, across, down) {
  const { x, y, width, height } = await viewOf(page).boundingBox();
  return [x + across * width, y + down * height];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

/** Real touches: each stroke is one finger's [from, to]. */
export async function swipe(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = strokes.map(([from, to], id) => {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
      return { x, y, id };
    });
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}
