import { expect, resultOf, test } from "./support/lab.ts";
import { viewOf } from "./support/scene.ts";

/** By the page's clock, a picture takes `ms` and all else next to nothing. */
const takePerPicture = (page, ms) =>
  page.addInitScript((pictureMs) => {
    let time = 0;
    performance.now = () => {
      time += 0.001;
      return time;
    };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...values) {
      time += pictureMs;
      window.pictures = (window.pictures ?? 0) + 1;
      drawImage.apply(this, values);
    };
  }, ms);

/** Turns the scene in every frame, until the returned function is called. */
async function keepTurning(page) {
  await viewOf(page).evaluate((view) => {
    const turn = () => {
      view.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      window.turning = requestAnimationFrame(turn);
    };
    turn();
  });
  return () => page.evaluate("cancelAnimationFrame(turning)");
}

const sampleNote = (page) => page.getByText(/Drawing [\d,]+ of [\d,]+ points/);

test("slow graphics get a sample of many points, and a note", async ({ page, open }) => {
  await takePerPicture(page, 100);
  await open("v=1&positives=60000&negatives=100&solvers=fisher");
  await expect(sampleNote(page)).toHaveText(/Drawing 20,\d+ of 60,100 points/);
  expect((await resultOf(page)).rows).toBe(60_100);
});

test("fast graphics get every point", async ({ page, open }) => {
  await takePerPicture(page, 1);
  await open("v=1&positives=30000&negatives=100&solvers=fisher");
  await page.waitForFunction("window.pictures > 0");
  await expect(sampleNote(page)).toBeHidden();
});

test("a slow scene is thinned only while it moves, and keeps its size", async ({ page, open }) => {
  await takePerPicture(page, 100);
  await open("v=1&positives=4000&negatives=4000&solvers=fisher");
  await page.waitForFunction("window.pictures > 0");
  await expect(sampleNote(page)).toBeHidden();
  const box = await viewOf(page).boundingBox();

  const stop = await keepTurning(page);
  await expect(sampleNote(page)).toHaveText(/Drawing 2,\d+ of 8,000 points/);
  expect(await viewOf(page).boundingBox()).toEqual(box);
  await stop();
  await expect(sampleNote(page)).toBeHidden();
});
