import { strFromU8, strToU8, Unzlib, zlibSync } from "fflate";
import * as v from "valibot";
import { Problem } from "../messages/problem.ts";
import { checkSize, limits } from "./limits.ts";
import type { Points } from "./points.ts";

// Packed points are base64url of zlib of: a line of JSON, then a byte a label, then the values.
// Measured values are shortest as decimal text, and large data is quickest as raw doubles.
const Header = v.object({
  rows: v.pipe(v.number(), v.integer(), v.minValue(0)),
  features: v.pipe(v.array(v.string()), v.minLength(1)),
  label: v.string(),
  positive: v.string(),
  negative: v.string(),
  values: v.picklist(["text", "doubles"]),
});

const packed = new WeakMap<Points, string>();

function concatenate(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

const bytesOf = (array: ArrayBufferView) =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

function pack({ x, y, features, label, positive, negative }: Points): string {
  const small = x.length <= limits.linkCells;
  const values = small ? "text" : "doubles";
  const header = JSON.stringify({ rows: y.length, features, label, positive, negative, values });
  const decimals = () => Array.from(x, (value) => (Object.is(value, -0) ? "-0" : value)).join();
  const body = small ? strToU8(decimals()) : bytesOf(x);
  const whole = concatenate([strToU8(`${header}\n`), bytesOf(y), body]);
  const base64 = btoa(strFromU8(zlibSync(whole, { level: small ? 9 : 1 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function packPoints(points: Points): string {
  const text = packed.get(points) ?? pack(points);
  packed.set(points, text);
  return text;
}

function inflate(compressed: Uint8Array, byteLimit: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    size += part.length;
    if (size > byteLimit) {
      throw new Problem("problem.unpackedTooLarge", { limit: byteLimit / 2 ** 20 });
    }
    parts.push(part);
  });
  // In slices, so that a stream that expands a thousandfold is refused before it fills memory.
  const slice = 16_384;
  for (let at = 0; at < compressed.length; at += slice) {
    stream.push(compressed.subarray(at, at + slice), at + slice >= compressed.length);
  }
  const whole = concatenate(parts);
  // fflate writes zlib's checksum but never checks it.
  const checksum = (stream: Uint8Array) => stream.subarray(-4).join();
  if (checksum(zlibSync(whole, { level: 0 })) !== checksum(compressed)) throw new Error("checksum");
  return whole;
}

function unpack(text: string, byteLimit: number): Points {
  const compressed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  const whole = inflate(compressed, byteLimit);
  const labelsAt = whole.indexOf("\n".charCodeAt(0)) + 1;
  const header = JSON.parse(strFromU8(whole.subarray(0, labelsAt)));
  const { rows, values, ...names } = v.parse(Header, header);
  checkSize(rows, names.features.length);

  const y = new Int8Array(whole.slice(labelsAt, labelsAt + rows).buffer);
  const body = whole.slice(labelsAt + rows);
  const x =
    values === "text"
      ? Float64Array.from(v.parse(v.array(v.number()), JSON.parse(`[${strFromU8(body)}]`)))
      : new Float64Array(body.buffer);
  const intact =
    x.length === rows * names.features.length &&
    x.every((value) => Math.abs(value) <= limits.magnitude) &&
    y.every((label) => Math.abs(label) === 1);
  if (!intact) throw new Error("values");
  return { x, y, ...names };
}

export function unpackPoints(text: string, byteLimit: number): Points {
  try {
    const points = unpack(text, byteLimit);
    packed.set(points, text);
    return points;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("problem.brokenPoints");
  }
}
