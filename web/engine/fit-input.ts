// Checks a caller's arrays as it copies them, in one pass.

import { checkSize, limits } from "../experiment/limits.ts";
import { excerpt } from "../experiment/validate.ts";
import { Problem } from "../messages/problem.ts";
import type { Borrowed, Core } from "./core.ts";

type List = ArrayLike<unknown>;

export interface Input {
  x: List;
  y: List;
  rows: number;
  features: number;
}

/** Any typed array of numbers: they all behave alike here. */
const isNumeric = (value: unknown): value is Float64Array =>
  ArrayBuffer.isView(value) && typeof (value as Float64Array)[0] === "number";
const isList = (value: unknown): value is List =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Few enough values to be still in the cache when they are checked. */
const blockLength = 16_384;

function shown(value: unknown): string {
  if (typeof value === "string") return `“${excerpt(value)}”`;
  return excerpt(Array.isArray(value) ? `[${value}]` : String(value));
}

function featuresOf(x: List, labels: number): number {
  if (isNumeric(x)) {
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

function copyFlat(core: Core, x: Float64Array, features: number, target: Float64Array): void {
  for (let first = 0; first < x.length; first += blockLength) {
    const block = x.subarray(first, first + blockLength);
    target.set(block, first);
    if (core.valuesWithin(first, block.length, limits.magnitude)) continue;
    const at = first + block.findIndex((value) => !(Math.abs(value) <= limits.magnitude));
    throw badValue(x[at], Math.floor(at / features), at % features);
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

/** Returns the positives less the negatives. */
function copyAnyLabels(y: List, target: Float64Array): number {
  let balance = 0;
  for (let row = 0; row < target.length; row++) {
    const given = y[row];
    const label = typeof given === "bigint" ? Number(given) : given;
    if (typeof label !== "number" || Math.abs(label) !== 1) {
      throw new Problem("input.badLabel", { row: row + 1, value: shown(label) });
    }
    target[row] = label;
    balance += label;
  }
  return balance;
}

function copyLabels(core: Core, y: List, target: Float64Array): number {
  if (!isNumeric(y)) return copyAnyLabels(y, target);
  let balance = 0;
  for (let first = 0; first < y.length; first += blockLength) {
    const block = y.subarray(first, first + blockLength);
    target.set(block, first);
    const part = core.labelBalance(first, block.length);
    // The slow way finds the row at fault.
    if (part === null) return copyAnyLabels(y, target);
    balance += part;
  }
  return balance;
}

/** `target` is the room that the core has reserved. */
export function copyInput(core: Core, { x, y, rows, features }: Input, target: Borrowed): void {
  if (isNumeric(x)) copyFlat(core, x, features, target.x);
  else copyRows(x, features, target.x);
  const balance = copyLabels(core, y, target.y);
  if (Math.abs(balance) === rows) {
    throw new Problem("engine.oneClass", { label: balance > 0 ? "+1" : "-1" });
  }
}

/** A copy that the caller can no longer change. */
export function snapshotOf({ x, y, rows, features }: Input): Input {
  const copy = { x: new Float64Array(rows * features), y: new Float64Array(rows), rows, features };
  if (isNumeric(x)) copy.x.set(x);
  else copyRows(x, features, copy.x);
  copyAnyLabels(y, copy.y);
  return copy;
}
