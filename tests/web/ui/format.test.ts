import { expect, test } from "vitest";
import {
  formatEquation,
  formatMilliseconds,
  formatNumber,
  formatPercent,
} from "../../../web/ui/kit/format.ts";

test("ratios", () => {
  expect([86 / 94, 45 / 48, 45 / 50, 1, null].map((ratio) => formatPercent(ratio))).toEqual([
    "91.49%",
    "93.75%",
    "90%",
    "100%",
    "–",
  ]);
  expect(formatPercent(999_999 / 1_000_000)).toBe("99.99%");
});

test("numbers", () => {
  expect([0, -0, -1.2345, 1e-7, -2.5e9, 12345].map((value) => formatNumber(value))).toEqual([
    "0",
    "0",
    "−1.23",
    "1e−7",
    "−2.5e9",
    "12300",
  ]);
  expect([0.02, 1.26, 4321].map(formatMilliseconds)).toEqual(["< 0.1 ms", "1.3 ms", "4.3 s"]);
});

test("equations", () => {
  expect(formatEquation({ w: [-2.5, 3.5], b: -0.5 })).toBe("−2.5x₁ + 3.5x₂ − 0.5 = 0");
  expect(formatEquation({ w: [1, 2, 3], b: 4 }, 2)).toBe("1x₁ + 2x₂ + … + 4 = 0");
  expect(formatEquation({ w: [0, 0], b: 1 })).toBe("–");
});
