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

const subscript = (index: number | string) =>
  String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(+digit));

/** A default feature name, such as "x1", as equations write it. */
export const formatFeature = (name: string) =>
  name.replace(/\bx(\d+)\b/g, (_, index) => `x${subscript(index)}`);

/** "2e−7" as "2×10⁻⁷", for the page. Files and terminals keep the form that programs read. */
export const withPowersOfTen = (text: string) =>
  text.replace(/\(?([\d.]+)e(−?\d+)\)?/g, (_, digits: string, power: string) => {
    const raised = [...power].map((sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("−0123456789".indexOf(sign)));
    return `${digits}×10${raised.join("")}`;
  });

function formatTerm(value: number, variable = ""): string {
  const size = formatNumber(Math.abs(value));
  const factor = size === "1" ? "" : size.includes("e") ? `(${size})` : size;
  return `${value < 0 ? "−" : "+"} ${variable ? factor + variable : size}`;
}

/** An equation in the pieces between which a line may break. Terms that are zero are left out. */
export function equationPieces(plane: Plane, mostTerms = 4): string[] {
  if (!hasDirection(plane)) return [dash];
  const weights = plane.w.flatMap((weight, index) =>
    weight === 0 ? [] : formatTerm(weight, `x${subscript(index + 1)}`),
  );
  const terms = weights.slice(0, mostTerms);
  if (weights.length > mostTerms) terms.push("+ …");
  if (plane.b !== 0) terms.push(formatTerm(plane.b));
  return terms
    .map((term, index) => (index === 0 ? term.replace("+ ", "").replace("− ", "−") : term))
    .map((term, index) => (index === terms.length - 1 ? `${term} = 0` : term));
}

/** Such as "1.2x₁ − x₂ + 3 = 0". Weights past `mostTerms` become an ellipsis. */
export const formatEquation = (plane: Plane, mostTerms?: number) =>
  equationPieces(plane, mostTerms).join(" ");
