import fc from "fast-check";
import { expect, test } from "vitest";
import { clipSegment, farToNear, section, split } from "../../../web/scene/clip.ts";
import { solutionCone } from "../../../web/scene/cone.ts";
import { contours } from "../../../web/scene/contour.ts";
import { score } from "../../../web/scene/field.ts";
import { silhouette } from "../../../web/scene/figures.ts";
import { add, cross, dot, length, scale, subtract } from "../../../web/scene/vector.ts";
import { between, cube, direction, forAll, triple } from "./support.ts";

const plane = fc.record({ w: direction, b: between(-0.9, 0.9) });
const edges = (polygon) => polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);
const area = (polygon) =>
  length(edges(polygon).reduce((sum, [a, b]) => add(sum, cross(a, b)), [0, 0, 0])) / 2;

test("the cube's diagonal section is a regular hexagon, at any scale of the weights", () => {
  for (const size of [1e-200, 1, 1e200]) {
    const hexagon = section({ w: [size, size, size], b: 0 }, cube);
    expect(area(hexagon)).toBeCloseTo(3 * Math.sqrt(3), 9);
  }
});

test("nothing is drawn for a plane that misses the box or has no direction", () => {
  expect(section({ w: [1, 0, 0], b: 1.01 }, cube)).toEqual([]);
  expect(section({ w: [0, 0, 0], b: 0 }, cube)).toEqual([]);
  expect(section({ w: [Number.POSITIVE_INFINITY, 1, 0], b: 0 }, cube)).toEqual([]);
});

test("a section's corners lie on the plane and on the box's edges", () => {
  forAll(plane, (field) => {
    const corners = section(field, cube);
    expect(corners.length).toBeGreaterThan(2);
    for (const corner of corners) {
      expect(score(field, corner)).toBeCloseTo(0, 8);
      expect(Math.max(...corner.map(Math.abs))).toBeCloseTo(1, 8);
      expect(corner.filter((value) => Math.abs(value) > 1 - 1e-8).length).toBeGreaterThan(1);
    }
  });
});

test("splitting keeps the whole area, and each part on its own side", () => {
  forAll(plane, plane, (field, knife) => {
    const whole = section(field, cube);
    const { front, back } = split(whole, knife);
    expect(area(front) + area(back)).toBeCloseTo(area(whole), 7);
    expect(front.every((corner) => score(knife, corner) > -1e-8)).toBe(true);
    expect(back.every((corner) => score(knife, corner) < 1e-8)).toBe(true);
  });
});

test("a line of sight meets the ordered pieces from far to near, each plane once", () => {
  const planes = fc.array(plane, { minLength: 2, maxLength: 6 });
  forAll(planes, direction, triple(between(-0.7, 0.7)), (fields, toward, spot) => {
    const through = add(spot, [1e-3 * Math.PI, 1e-3 * Math.E, 1e-3 * Math.SQRT2]);
    const hitDepth = ({ field, corners }) => {
      const depth = -score(field, through) / dot(field.w, toward);
      const hit = add(through, toward, depth);
      const turns = edges(corners).map(([a, b]) =>
        dot(field.w, cross(subtract(b, a), subtract(hit, a))),
      );
      return turns.every((turn) => turn > -1e-13) || turns.every((turn) => turn < 1e-13)
        ? depth
        : [];
    };
    const wholes = fields.map((field) => ({ field, corners: section(field, cube) }));
    const expected = wholes.flatMap(hitDepth).sort((a, b) => a - b);
    expect(farToNear(wholes, toward).flatMap(hitDepth)).toEqual(expected);
  });
});

test("a segment is cut at the walls", () => {
  expect(clipSegment([-3, 0, 0], [0.5, 0, 0], cube)).toEqual([
    [-1, 0, 0],
    [0.5, 0, 0],
  ]);
  expect(clipSegment([-3, 2, 0], [3, 2, 0], cube)).toEqual([]);
});

test("a circle is one closed curve, and a hyperbola two open ones", () => {
  const [circle, ...others] = contours({ w: [0, 0, 0], b: -0.3, bend: [1, 1, 0] }, cube);
  expect(others).toEqual([]);
  expect(circle.at(-1)).toEqual(circle[0]);
  for (const p of circle) expect(length(p)).toBeCloseTo(Math.sqrt(0.3), 3);

  const branches = contours({ w: [0, 0, 0], b: -0.1, bend: [0, 0, 1] }, cube);
  expect(branches).toHaveLength(2);
  for (const [x, y] of branches.flat()) expect(x * y).toBeCloseTo(0.1, 9);
});

test("sight lines graze an ellipsoid along its silhouette", () => {
  forAll(triple(between(0.1, 2)), direction, (radii, toward) => {
    const semiAxes = radii.map((radius, axis) => [0, 0, 0].with(axis, radius));
    for (const p of silhouette({ centre: [0, 0, 0], semiAxes }, toward)) {
      const normal = p.map((value, axis) => value / radii[axis] ** 2);
      expect(dot(normal, p)).toBeCloseTo(1, 9);
      expect(dot(normal, toward)).toBeCloseTo(0, 9);
    }
  });
});

test("the cone lies in every half-space, and its sides on their planes", () => {
  forAll(direction, fc.array(direction, { minLength: 1, maxLength: 40 }), (answer, samples) => {
    const normals = samples.map((v) => add(scale(v, dot(v, answer) < 0 ? -1 : 1), answer, 0.05));
    const { sides, ends } = solutionCone(normals.length, (index) => normals[index], cube);
    for (const corner of ends.flat()) {
      expect(Math.min(...normals.map((normal) => dot(normal, corner)))).toBeGreaterThan(-1e-7);
    }
    expect(sides.length).toBeGreaterThan(0);
    for (const { index, corners } of sides) {
      for (const corner of corners) expect(dot(normals[index], corner)).toBeCloseTo(0, 7);
    }
  });
});

test("XOR has no cone", () => {
  const normals = [
    [1, 1, 1],
    [-1, -1, 1],
    [1, -1, -1],
    [-1, 1, -1],
  ];
  expect(solutionCone(4, (index) => normals[index], cube)).toBeNull();
});
