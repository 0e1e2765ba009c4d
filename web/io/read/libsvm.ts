import { checkSize } from "../../experiment/limits.ts";
import { excerpt } from "../../experiment/validate.ts";
import { Problem } from "../../messages/problem.ts";
import { countLines, forEachLine, headOf, top } from "./lines.ts";
import { code, numberIn } from "./numbers.ts";
import type { Progress, ReadOptions, Table } from "./table.ts";
import { TableBuilder } from "./table-builder.ts";

const [space, hash, colon, zero] = [code(" "), code("#"), code(":"), code("0")];

/** `index` is that of an index:value pair, whose value then starts at `start`. Otherwise it is -1. */
type VisitToken = (index: number, start: number, end: number) => void;

/** A line's tokens up to any comment, without copying them. */
function forEachToken(text: string, start: number, end: number, visit: VisitToken): void {
  for (let at = start; at < end && text.charCodeAt(at) !== hash; ) {
    const first = at;
    let index = 0;
    for (let digit = text.charCodeAt(at) - zero; digit >= 0 && digit <= 9; ) {
      index = index * 10 + digit;
      digit = text.charCodeAt(++at) - zero;
    }
    const value = at > first && text.charCodeAt(at) === colon ? at + 1 : -1;
    while (at < end && text.charCodeAt(at) > space && text.charCodeAt(at) !== hash) at++;
    if (value >= 0) visit(index, value, at);
    else if (at > first && !text.startsWith("qid:", first)) visit(-1, first, at);
    while (at < end && text.charCodeAt(at) <= space) at++;
  }
}

export function isLibsvm(text: string): boolean {
  const rows = headOf(text)
    .split("\n", 200)
    .map((line) => line.replace(/#.*/s, "").trim().split(/\s+/))
    .filter((tokens) => tokens.length > 1);
  const matching = rows.filter(
    ([label = "", ...pairs]) =>
      /^([^,;|]+|\d+(,\d+)+)$/.test(label) && pairs.every((pair) => /^(\d+|qid):[^:]*$/.test(pair)),
  );
  return matching.length * 2 > rows.length;
}

/** Indices start at 1, or at 0 as scikit-learn writes them. */
function indexRange(text: string, onProgress?: Progress): { first: number; last: number } {
  let [first, last] = [1, 0];
  // A title such as "Saved at 10:30" has words where a row has pairs.
  let words = 0;
  const widen: VisitToken = (index) => {
    if (index < 0) words++;
    else if (words <= 1) [first, last] = [Math.min(first, index), Math.max(last, index)];
  };
  const scan = (start: number, end: number) => {
    words = 0;
    forEachToken(text, start, end, widen);
    checkSize(1, last - first + 1);
  };
  forEachLine(text, top, scan, onProgress);
  return { first, last };
}

/** The label becomes the last column, so that with indices from 1, feature k is column k. */
export function readLibsvm(text: string, options: ReadOptions, onProgress?: Progress): Table {
  const rows = countLines(text, top);
  checkSize(rows, 1);
  const { first, last } = indexRange(text, (fraction) => onProgress?.(fraction / 3));
  const features = Array.from({ length: last - first + 1 }, (_, at) => `x${first + at}`);
  const builder = new TableBuilder({ names: [...features, "label"], leastCells: 0 }, rows);
  const preamble: number[] = [];

  // Where the row's values lie in the text. A start of 0 is a feature that the row leaves out.
  const [starts, ends] = [new Uint32Array(features.length), new Uint32Array(features.length)];
  const row = { label: "", pairs: 0, isMalformed: false };
  const note: VisitToken = (index, start, end) => {
    if (index < 0 && row.label === "" && row.pairs === 0) row.label = text.slice(start, end);
    else if (index < 0 || starts[index - first] !== 0) row.isMalformed = true;
    else {
      starts[index - first] = start;
      ends[index - first] = end;
      row.pairs++;
    }
  };

  const readRow = (start: number, end: number, line: number) => {
    row.label = "";
    row.pairs = 0;
    row.isMalformed = false;
    starts.fill(0);
    forEachToken(text, start, end, note);
    if (row.pairs > 0 && row.label.includes(",")) {
      throw new Problem("read.severalLabels", { line, value: excerpt(row.label) });
    }
    // A number alone is the label of a row of zeros.
    if (row.pairs === 0 && (row.isMalformed || numberIn(row.label) === null)) {
      if (row.label !== "") preamble.push(line);
      return;
    }
    for (let column = 0; column < starts.length; column++) {
      if (starts[column] === 0) builder.addNumber(0);
      else builder.addCell(text, starts[column], ends[column]);
    }
    builder.addCell(row.label);
    builder.endRow(line, row.isMalformed);
  };
  forEachLine(text, top, readRow, (fraction) => onProgress?.((1 + 2 * fraction) / 3));
  return { ...builder.finish({ format: "libsvm" }, options, preamble), label: features.length };
}
