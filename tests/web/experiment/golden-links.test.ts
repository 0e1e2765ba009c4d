import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { withWorkspace } from "../../../web/engine/local.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { run } from "../../../web/index.ts";
import defaultsOfVersion1 from "./fixtures/defaults-v1.json";
import golden from "./fixtures/golden-links.json";

// Released links depend on these files. Add entries, and never change one.

const tolerance = 1e-6;

/** SHA-256 of the values, the labels and the marks of the held-out rows. */
const digestOf = (experiment) =>
  withWorkspace((workspace) => {
    const { x, y } = workspace.points(experiment);
    const heldOut = workspace.heldOut(experiment) ?? "";
    return createHash("sha256").update(x).update(y).update(heldOut).digest("hex");
  });

test("a key that is left out has version 1's default", () => {
  expect(readLink("v=1")).toMatchObject(defaultsOfVersion1);
});

test.each(golden)("$link", async ({ link, settings, points, planes }) => {
  expect(readLink(link)).toMatchObject(settings ?? {});
  expect(await digestOf(readLink(link))).toBe(points);
  const { fits } = await run(link);
  expect(fits.map((fit) => fit.solver)).toEqual(Object.keys(planes));
  for (const { solver, w, b } of fits) {
    const expected = planes[solver];
    const distance = Math.hypot(...[...w, b].map((value, index) => value - expected[index]));
    expect(distance, solver).toBeLessThanOrEqual(tolerance * Math.hypot(...expected));
  }
});
