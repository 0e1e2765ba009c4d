import { limits } from "../../experiment/limits.ts";
import { Kind } from "./table.ts";
import { tidy } from "./words.ts";

/** Where a number is read into, so that millions of cells make no garbage. */
export interface Reading {
  value: number;
  kind: number;
}

export const code = (character: string) => character.charCodeAt(0);
const [zero, minus, point, comma, space] = [code("0"), code("-"), code("."), code(","), code(" ")];
/** Up to here, digits and powers of ten are exact doubles, so one division rounds correctly. */
const exactDigits = 15;
const powersOfTen = Float64Array.from({ length: exactDigits + 1 }, (_, n) => Number(`1e${n}`));

/** Reads the forms that programs write, in place. False for anything else. */
export function readPlainNumber(text: string, start: number, end: number, into: Reading): boolean {
  while (start < end && text.charCodeAt(start) <= space) start++;
  while (start < end && text.charCodeAt(end - 1) <= space) end--;
  const first = text.charCodeAt(start) === minus ? start + 1 : start;
  let digits = 0;
  let markAt = -1;
  let at = first;
  for (; at < end; at++) {
    const character = text.charCodeAt(at);
    if (character >= zero && character <= zero + 9) digits = digits * 10 + (character - zero);
    else if (markAt < 0 && (character === point || character === comma)) markAt = at;
    else break;
  }
  const count = at - first - (markAt < 0 ? 0 : 1);
  if (count < 1) return false;

  const decimals = markAt < 0 ? 0 : at - markAt - 1;
  const isComma = markAt >= 0 && text.charCodeAt(markAt) === comma;
  into.kind = markAt < 0 ? Kind.plain : isComma ? Kind.comma : Kind.point;
  if (at === end && count <= exactDigits) {
    into.value = (first > start ? -digits : digits) / (powersOfTen[decimals] ?? 1);
    const couldBeThousands =
      decimals === 3 && count > 3 && count < 7 && text.charCodeAt(first) !== zero;
    if (couldBeThousands) into.kind = isComma ? Kind.unsureComma : Kind.unsurePoint;
    return true;
  }
  if (at < end && text[at] !== "e" && text[at] !== "E") return false;
  const spelt = text.slice(start, end);
  into.value = Number(isComma ? spelt.replace(",", ".") : spelt);
  return Math.abs(into.value) <= limits.magnitude;
}

const grouped = /^-?[1-9]\d{0,2}([,. '’])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])\d*)?$/;

/** Reads a number as people and spreadsheets write it too: −1, +2, (3), $1,234.50, 1 234,5, 12%. */
export function readNumber(cell: string, into: Reading): boolean {
  if (readPlainNumber(cell, 0, cell.length, into)) return true;
  if (/[a-cf-z]/i.test(cell)) return false;
  const text = tidy(cell)
    // Only full-width forms: normalising everything would turn 10² into 102.
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/^'| ?\p{Sc} ?/gu, "")
    .replace(/^\((.+)\)$|^(.*\d)-$/, "-$1$2")
    .replace(/^\+(?!-)/, "")
    .replace(/d(?=[+-]\d+$)/i, "e");
  if (text.endsWith("%")) {
    const hundredths = `${text.slice(0, -1).trim()}e-2`;
    return readPlainNumber(hundredths, 0, hundredths.length, into);
  }
  if (readPlainNumber(text, 0, text.length, into)) return true;

  const [, thousands, decimal] = grouped.exec(text) ?? [];
  if (!thousands) return false;
  into.value = Number(text.replaceAll(thousands, "").replace(",", "."));
  if (thousands === "," || decimal === ".") into.kind = Kind.point;
  else into.kind = thousands === "." || decimal === "," ? Kind.comma : Kind.plain;
  return Math.abs(into.value) <= limits.magnitude;
}

export function numberIn(cell: string): number | null {
  const reading = { value: 0, kind: 0 };
  return readNumber(cell, reading) ? reading.value : null;
}
