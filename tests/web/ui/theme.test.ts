import { describe, expect, test } from "vitest";
import { dashes, palettes } from "../../../web/ui/theme.ts";

const linear = (hex) =>
  [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const luminance = (hex) => dot(linear(hex), [0.2126, 0.7152, 0.0722]) + 0.05;
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const deficiencies = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

function cielab(hex, deficiency) {
  const seen = deficiency.map((row) => Math.min(1, Math.max(0, dot(row, linear(hex)))));
  const toWhitePoint = [
    [0.4339, 0.3762, 0.1899],
    [0.2126, 0.7152, 0.0722],
    [0.0177, 0.1095, 0.8728],
  ];
  const [x, y, z] = toWhitePoint.map((row) => Math.cbrt(dot(row, seen)));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

describe.each(Object.entries(palettes))("the %s palette", (_name, palette) => {
  test("planes and points stand out from the scene", () => {
    for (const name of [...Object.keys(dashes), "positive", "negative"]) {
      expect(contrast(palette[name], palette.scene), name).toBeGreaterThanOrEqual(3);
    }
  });

  test("your plane's hue is far from the perceptron's", () => {
    const fullVision = [0, 1, 2].map((row) => [0, 0, 0].with(row, 1));
    const hueOf = (name) => {
      const [, a, b] = cielab(palette[name], fullVision);
      return Math.atan2(b, a);
    };
    expect(Math.cos(hueOf("yours") - hueOf("perceptron"))).toBeLessThan(0.5);
  });

  test.each(Object.entries(deficiencies))(
    "tells the classes and the default solvers apart under %s",
    (_kind, deficiency) => {
      for (const group of [
        ["positive", "negative"],
        ["perceptron", "least-squares", "fisher", "svm"],
      ]) {
        for (const [index, first] of group.entries()) {
          for (const second of group.slice(index + 1)) {
            const [a, b] = [first, second].map((name) => cielab(palette[name], deficiency));
            const distance = Math.hypot(...a.map((value, axis) => value - b[axis]));
            expect(distance, `${first} and ${second}`).toBeGreaterThan(20);
          }
        }
      }
    },
  );
});

test("every plane has a dash pattern of its own", () => {
  expect(new Set(Object.values(dashes).map(String)).size).toBe(Object.keys(dashes).length);
});
