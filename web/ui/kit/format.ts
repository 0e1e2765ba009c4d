import type { Plane } from "../../engine/results.ts";

export const dash = "–";

const withMinus = (text: string) => text.replaceAll("-", "−");

export function formatNumber(value: number | null | undefined, digits = 3): string {
  if (value === null || value === undefined) return dash;
  const size = Math.abs(value);
  const extreme = size !== 0 && (size < 1e-3 || size >= 1e6);
  const rounded = Number(value.toPrecision(digits));
  return withMinus(extreme ? rounded.toExponential().replace("e+", "e") : String(rounded));
}

export const formatCount = (count: number) => count.toLocaleString("en");

/** Never rounds an imperfect ratio up to 100%. */
export function formatPercent(ratio: number | null | undefined, decimals = 2): string {
  if (ratio === null || ratio === undefined) return dash;
  const percent = ratio < 1 ? Math.min(ratio * 100, 100 - 10 ** -decimals) : 100;
  return `${Number(percent.toFixed(decimals))}%`;
}

export function formatMilliseconds(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return dash;
  // Browsers round their clocks to a tenth of a millisecond.
  if (milliseconds < 0.1) return "< 0.1 ms";
  const [amount, unit] = milliseconds < 1000 ? [milliseconds, "ms"] : [milliseconds / 1000, "s"];
  return `${formatNumber(amount, 2)} ${unit}`;
}

export const hasDirection = ({ w }: Plane) => w.some((weight) => weight !== 0);

const subscript = (index: number) =>
  String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(+digit));

/** Such as "1.2x₁ − 0.5x₂ + 3 = 0". Weights past `mostTerms` become an ellipsis. */
export function formatEquation(plane: Plane, mostTerms = 4): string {
  if (!hasDirection(plane)) return dash;
  const term = (value: number, suffix: string) =>
    `${value < 0 ? "−" : "+"} ${formatNumber(Math.abs(value))}${suffix}`;
  const terms = plane.w
    .slice(0, mostTerms)
    .map((weight, index) => term(weight, `x${subscript(index + 1)}`));
  if (plane.w.length > mostTerms) terms.push("+ …");
  return `${[...terms, term(plane.b, "")].join(" ")} = 0`.replace(/^\+ /, "").replace(/^− /, "−");
}
