// Checks a caller's arrays as it copies them, in one pass.

import { checkSize, limits } from "../experiment/limits.ts";
import { excerpt } from "../experiment/validate.ts";
import { Problem } from "../messages/problem.ts";
import type { Borrowed } from "./core.ts";

type List = ArrayLike<unknown>;

export interface Input {
  x: List;
  y: List;
  rows: number;
  features: number;
}

const isTyped = (value: unknown) => ArrayBuffer.isView(value) && "length" in value;
const isList = (value: unknown): value is List => Array.isArray(value) || isTyped(value);

function shown(value: unknown): string {
  if (typeof value === "string") return `“${excerpt(value)}”`;
  return excerpt(Array.isArray(value) ? `[${value}]` : String(value));
}

function featuresOf(x: List, labels: number): number {
  if (isTyped(x)) {
    if (x.length % labels === 0) return x.length / labels;
    throw new Problem("input.flatLength", { values: x.length, labels });
  }
  if (!isList(x[0])) throw new Problem("input.notRow", { row: 1 });
  if (x.length !== labels) throw new Problem("input.rowCount", { rows: x.length, labels });
  return x[0].length;
}

/** The checks that need no pass over the data. */
export function measureInput(x: unknown, y: unknown): Input {
  if (!isList(x)) throw new Problem("input.notPoints");
  if (!isList(y)) throw new Problem("input.notLabels");
  if (x.length === 0) throw new Problem("engine.noPoints");
  const features = featuresOf(x, y.length);
  if (features === 0) throw new Problem("input.noFeatures");
  checkSize(y.length, features);
  return { x, y, rows: y.length, features };
}

function badValue(value: unknown, row: number, column: number): Problem {
  const values = { row: row + 1, column: column + 1, value: shown(value) };
  if (typeof value !== "number") return new Problem("input.notNumber", values);
  if (!Number.isFinite(value)) return new Problem("input.notFinite", values);
  return new Problem("input.tooLarge", { ...values, limit: String(limits.magnitude) });
}

// Flat arrays and rows have a loop each, so that neither slows the other's compiled code.

function copyFlat(x: List, features: number, target: Float64Array): void {
  const { magnitude } = limits;
  for (let at = 0; at < target.length; at++) {
    const value = x[at];
    if (typeof value === "number" && Math.abs(value) <= magnitude) target[at] = value;
    else throw badValue(value, Math.floor(at / features), at % features);
  }
}

function copyRows(x: List, features: number, target: Float64Array): void {
  const { magnitude } = limits;
  for (let row = 0, at = 0; row < x.length; row++) {
    const values = x[row];
    if (!isList(values)) throw new Problem("input.notRow", { row: row + 1 });
    if (values.length !== features) {
      throw new Problem("input.raggedRow", { row: row + 1, length: values.length, features });
    }
    for (let column = 0; column < features; column++) {
      const value = values[column];
      if (typeof value === "number" && Math.abs(value) <= magnitude) target[at++] = value;
      else throw badValue(value, row, column);
    }
  }
}

function copyLabels(y: List, target: Float64Array): void {
  let sum = 0;
  for (let row = 0; row < target.length; row++) {
    const given = y[row];
    const label = typeof given === "bigint" ? Number(given) : given;
    if (typeof label !== "number" || Math.abs(label) !== 1) {
      throw new Problem("input.badLabel", { row: row + 1, value: shown(label) });
    }
    target[row] = label;
    sum += label;
  }
  if (Math.abs(sum) === target.length) {
    throw new Problem("engine.oneClass", { label: sum > 0 ? "+1" : "-1" });
  }
}

export function copyInput({ x, y, features }: Input, target: Borrowed): void {
  (isTyped(x) ? copyFlat : copyRows)(x, features, target.x);
  copyLabels(y, target.y);
}

/** A copy that the caller can no longer change. */
export function snapshotOf(input: Input): Input {
  const copy = {
    x: new Float64Array(input.rows * input.features),
    y: new Float64Array(input.rows),
  };
  copyInput(input, copy);
  return { ...input, ...copy };
}
