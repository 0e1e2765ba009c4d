import { beforeEach, expect, test, vi } from "vitest";
import { Pace, restMs } from "../../../web/ui/stage/pace.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** A device that takes so long for a picture, and for each thousand points in it. */
function device(rows, fixedMs, msPerThousand) {
  const pace = new Pace();
  const drawn = () => Math.min(rows, pace.allowance.value.now);
  const paint = (pictures = 1) => {
    for (let picture = 0; picture < pictures; picture++) {
      const half = (msPerThousand * drawn()) / 2000;
      pace.record({ points: drawn(), sketching: half, painting: fixedMs + half });
    }
    return drawn();
  };
  const rest = () => {
    vi.advanceTimersByTime(restMs);
    return drawn();
  };
  return { paint, rest };
}

test("a fast device draws every point, moving or at rest", () => {
  const { paint, rest } = device(70_000, 1, 0.2);
  expect(paint()).toBe(20_000);
  expect(rest()).toBe(70_000);
  expect(paint(50)).toBe(70_000);
});

test("a slow device draws a sample that fits a frame while it moves, and all points at rest", () => {
  const { paint, rest } = device(10_000, 0, 4);
  expect(paint(2)).toBe(10_000);
  expect(paint(50)).toBeCloseTo(4000);
  expect(rest()).toBe(10_000);
});

test("slow pictures with pauses between them are no motion", () => {
  const { paint, rest } = device(10_000, 0, 10);
  for (let move = 0; move < 10; move++) expect([paint(), rest()]).toEqual([10_000, 10_000]);
});

test.each([
  { rows: 1_000_000, fixedMs: 500, msPerThousand: 50, moving: 2500, atRest: 20_000 },
  { rows: 1_000_000, fixedMs: 0, msPerThousand: 0.01, moving: 160_000, atRest: 160_000 },
  { rows: 1_000_000, fixedMs: 0, msPerThousand: 1.6, moving: 10_000, atRest: 40_000 },
  { rows: 3000, fixedMs: 500, msPerThousand: 50, moving: 3000, atRest: 3000 },
  { rows: 94, fixedMs: 500, msPerThousand: 50, moving: 94, atRest: 94 },
])("$rows points at $msPerThousand ms a thousand: $moving moving, $atRest at rest", (given) => {
  const { paint, rest } = device(given.rows, given.fixedMs, given.msPerThousand);
  paint();
  expect(rest()).toBe(given.atRest);
  expect(paint(50)).toBeCloseTo(given.moving);
  expect(rest()).toBe(given.atRest);
});
