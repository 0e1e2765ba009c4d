import { expect, test } from "vitest";
import { parameters } from "../../../web/experiment/parameters.ts";
import {
  directions,
  firstCamera,
  lookingAlong,
  tidy,
  turned,
  zoomed,
} from "../../../web/scene/camera.ts";
import { dragged, lensFor, project, unproject } from "../../../web/scene/lens.ts";
import { dot } from "../../../web/scene/vector.ts";
import { between, camera, direction, forAll, triple } from "./support.ts";

const area = { left: 40, top: 10, width: 600, height: 400 };
const boxOf = (dimensions) => ({
  dimensions,
  centre: [0, 0, 0],
  unit: [1, 1, 1],
  half: [1, 0.7, 0.8],
});

test("looking along a plane shows it edge-on, even from straight in front of it", () => {
  forAll(direction, camera, (normal, from) => {
    for (const facing of [normal, directions(from).toward]) {
      expect(dot(directions(lookingAlong(facing, from)).toward, facing)).toBeCloseTo(0, 6);
    }
  });
});

test("the first camera looks nearly along any plane, from above", () => {
  forAll(direction, (normal) => {
    const first = firstCamera(normal);
    expect(Math.abs(dot(directions(first).toward, normal))).toBeLessThan(0.4);
    expect(first[1]).toBeGreaterThan(0);
  });
});

test("every camera that gestures reach is valid in a link", () => {
  forAll(camera, between(-1e4, 1e4), between(1e-3, 1e3), (from, degrees, factor) => {
    const reached = tidy(zoomed(turned(from, degrees, degrees), factor));
    expect(parameters.camera.type.accepts(reached)).toBe(true);
    expect(reached.join().length).toBeLessThan(20);
  });
});

test("at zoom 1 the whole box is in its area, however it is turned", () => {
  forAll(camera, triple(between(-1, 1)), ([azimuth, elevation], signs) => {
    const box = boxOf(3);
    const corner = box.half.map((half, axis) => Math.sign(signs[axis]) * half);
    const [x, y] = project(lensFor(box, [azimuth, elevation, 1], area), corner);
    expect(Math.abs(x - 340)).toBeLessThanOrEqual(300.001);
    expect(Math.abs(y - 210)).toBeLessThanOrEqual(200.001);
  });
});

test("unprojecting finds the point under a pixel, at the depth asked for", () => {
  forAll(camera, triple(between(-1, 1)), between(0, 600), (from, beside, x) => {
    const lens = lensFor(boxOf(3), from, area);
    const found = unproject(lens, [x, 77], beside);
    expect(project(lens, found)).toEqual([expect.closeTo(x, 7), expect.closeTo(77, 7)]);
    expect(dot(found, lens.toward)).toBeCloseTo(dot(beside, lens.toward), 9);
  });
});

test("a magnified flat picture follows the pointer, and an unmagnified one stays", () => {
  const after = (from) => {
    const moved = dragged(lensFor(boxOf(2), from, area), from, [30, -20]);
    return project(lensFor(boxOf(2), moved, area), [0, 0, 0]);
  };
  expect(after([0, 0, 3])).toEqual([expect.closeTo(370), expect.closeTo(190)]);
  expect(after([0, 0, 1])).toEqual([340, 210]);
});
