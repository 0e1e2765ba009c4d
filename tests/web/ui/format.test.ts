import { expect, test } from "vitest";
import {
  equationPieces,
  formatEquation,
  formatFeature,
  formatMilliseconds,
  formatNumber,
  formatPercent,
  withPowersOfTen,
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
  expect(formatEquation({ w: [1, 2, 3], b: 4 }, 2)).toBe("x₁ + 2x₂ + … + 4 = 0");
  expect(formatEquation({ w: [0, 0], b: 1 })).toBe("–");
});

test("an equation leaves out zeros and factors of one, and keeps its end with a term", () => {
  expect(formatEquation({ w: [1, 0, 0], b: 0 })).toBe("x₁ = 0");
  expect(formatEquation({ w: [0, 0, 0, 0, -1], b: 1 })).toBe("−x₅ + 1 = 0");
  expect(equationPieces({ w: [2, -1], b: 3 })).toEqual(["2x₁", "− x₂", "+ 3 = 0"]);
});

test("an exponent does not run into its variable", () => {
  const equation = formatEquation({ w: [-1.02e-10], b: 3e9 });
  expect(equation).toBe("−(1.02e−10)x₁ + 3e9 = 0");
  expect(withPowersOfTen(equation)).toBe("−1.02×10⁻¹⁰x₁ + 3×10⁹ = 0");
});

test("default feature names get subscripts, and other names stay", () => {
  expect(["x12", "x1² + x2²", "box1", "x1_mm"].map(formatFeature)).toEqual([
    "x₁₂",
    "x₁² + x₂²",
    "box1",
    "x1_mm",
  ]);
});
