import type { Message } from "../messages/problem.ts";

/** One kind of value: how it is checked, and how it is spelt in a link or on a command line. */
export interface ValueType<T> {
  /** Text that does not fit comes back in a form that `accepts` refuses. */
  read(text: string): unknown;
  write(value: T): string;
  accepts(value: unknown): boolean;
  expected: Message;
  range?: { min: number; max: number; integer: boolean };
  options?: readonly string[];
}

const decimal = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|Infinity)$/i;

/** Stricter than Number(), which takes "", "0x10" and "1 " for numbers. */
const readNumber = (text: string) => (decimal.test(text) ? Number(text) : text);
const writeNumber = (value: number) => String(value).replace("e+", "e");
const readList = (text: string) => (text === "" ? [] : text.split(","));

function bounded(min: number, max: number, integer: boolean): ValueType<number> {
  const spell = (bound: number) => (bound >= 1e10 ? bound.toExponential() : String(bound));
  return {
    read: readNumber,
    write: writeNumber,
    accepts: (value) =>
      typeof value === "number" &&
      value >= min &&
      value <= max &&
      (!integer || Number.isInteger(value)),
    expected: {
      key: integer ? "expected.integer" : "expected.number",
      values: { min: spell(min), max: spell(max) },
    },
    range: { min, max, integer },
  };
}

export const number = (min: number, max: number) => bounded(min, max, false);
export const integer = (min: number, max: number) => bounded(min, max, true);

export function choice<T extends string>(options: readonly T[]): ValueType<T> {
  return {
    read: (text) => text,
    write: (value) => value,
    accepts: (value) => options.some((option) => option === value),
    expected: { key: "expected.choice", values: { options: options.join(", ") } },
    options,
  };
}

export const flag: ValueType<boolean> = {
  read: (text) =>
    ["true", "1"].includes(text) ? true : ["false", "0"].includes(text) ? false : text,
  write: String,
  accepts: (value) => typeof value === "boolean",
  expected: { key: "expected.flag" },
};

export function list<T extends string>(options: readonly T[]): ValueType<readonly T[]> {
  return {
    read: readList,
    write: (values) => values.join(),
    accepts: (values) =>
      Array.isArray(values) &&
      new Set(values).size === values.length &&
      values.every((value) => options.includes(value)),
    expected: { key: "expected.list", values: { options: options.join(", ") } },
    options,
  };
}

export function text(max: number): ValueType<string> {
  return {
    read: (value) => value,
    write: (value) => value,
    accepts: (value) => typeof value === "string" && value.length <= max,
    expected: { key: "expected.text", values: { max } },
  };
}

export function numbers<T extends readonly number[]>(
  key: Message["key"],
  fits: (values: number[]) => boolean,
): ValueType<T> {
  return {
    read: (spelt) => readList(spelt).map(readNumber),
    write: (values) => values.map(writeNumber).join(),
    accepts: (values) => Array.isArray(values) && values.every(Number.isFinite) && fits(values),
    expected: { key },
  };
}

/** Adds special values, each spelt as a word, to a type. */
export function orWords<T, W>(type: ValueType<T>, words: Record<string, W>): ValueType<T | W> {
  const entries = Object.entries(words);
  const wordFor = (value: unknown) => entries.find(([, special]) => special === value)?.[0];
  return {
    ...type,
    read: (spelt) => (Object.hasOwn(words, spelt) ? words[spelt] : type.read(spelt)),
    write: (value) => wordFor(value) ?? type.write(value as T),
    accepts: (value) => wordFor(value) !== undefined || type.accepts(value),
    expected: {
      key: "expected.either",
      values: { first: type.expected, second: Object.keys(words).join(" / ") },
    },
  };
}
