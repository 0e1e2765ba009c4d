import { expect, test } from "vitest";
import { fitBox } from "../../../web/scene/box.ts";
import { project } from "../../../web/scene/lens.ts";
import { shotsFor, styleFor } from "../../../web/ui/stage/shots.ts";
import { palettes } from "../../../web/ui/theme.ts";

const box = fitBox([0, 1, 2].map(() => ({ min: -1, max: 1 })));
const buttons = 40;
const shoot = (pictures, size, azimuth = 32) =>
  shotsFor(pictures, [azimuth, 20, 1], styleFor(palettes.light, false, size), size, buttons);

test("the box turns clear of the buttons on a narrow stage", () => {
  const size = { width: 370, height: 400 };
  for (let azimuth = 0; azimuth < 90; azimuth += 15) {
    const [{ lens }] = shoot([{ box }], size, azimuth);
    expect(project(lens, box.half)[0]).toBeLessThanOrEqual(size.width - buttons + 1);
  }
});

test("an inset leaves the main picture at mid height", () => {
  const size = { width: 700, height: 620 };
  const [main, inset] = shoot([{ box }, { box: { ...box, dimensions: 2 } }], size);
  expect(project(main.lens, [0, 0, 0])[1]).toBeLessThan(0.52 * size.height);
  expect(main.lens.area.left).toBeGreaterThan(inset.frame.left + inset.frame.width);
});
