import { checkSize } from "../../experiment/limits.ts";
import { excerpt } from "../../experiment/validate.ts";
import { Problem } from "../../messages/problem.ts";
import { countLines, forEachLine, headOf, top } from "./lines.ts";
import type { Progress, ReadOptions, Table } from "./table.ts";
import { TableBuilder } from "./table-builder.ts";

function tokensOf(line: string): string[] {
  const comment = line.indexOf("#");
  const content = (comment < 0 ? line : line.slice(0, comment)).trim();
  return content === "" ? [] : content.split(/\s+/).filter((token) => !token.startsWith("qid:"));
}

const isPair = (token: string) => /^\d+:[^:]*$/.test(token);

export function isLibsvm(text: string): boolean {
  const rows = headOf(text)
    .split("\n", 50)
    .map(tokensOf)
    .filter((tokens) => tokens.length > 1);
  const matching = rows.filter(
    ([label = "", ...pairs]) => /^([^,;|]+|\d+(,\d+)+)$/.test(label) && pairs.every(isPair),
  );
  return matching.length * 2 > rows.length;
}

/** Indices start at 1, or at 0 as scikit-learn writes them. */
function indexRange(text: string, onProgress?: Progress): { first: number; last: number } {
  const range = { first: 1, last: 0 };
  const widen = (start: number, end: number) => {
    for (const token of tokensOf(text.slice(start, end)).filter(isPair)) {
      const index = Number.parseInt(token, 10);
      range.first = Math.min(range.first, index);
      range.last = Math.max(range.last, index);
    }
    checkSize(1, range.last - range.first + 1);
  };
  forEachLine(text, top, widen, onProgress);
  return range;
}

/** The label becomes the last column, so that with indices from 1, feature k is column k. */
export function readLibsvm(text: string, options: ReadOptions, onProgress?: Progress): Table {
  const rows = countLines(text, top);
  checkSize(rows, 1);
  const { first, last } = indexRange(text, (fraction) => onProgress?.(fraction / 3));
  const features = Array.from({ length: last - first + 1 }, (_, at) => `x${first + at}`);
  const builder = new TableBuilder({ names: [...features, "label"], leastCells: 0 }, rows);
  const preamble: number[] = [];
  const cells = new Array<string | null>(features.length);

  const readRow = (start: number, end: number, line: number) => {
    const [label, ...pairs] = tokensOf(text.slice(start, end));
    if (label === undefined) return;
    if (/^\d+(,\d+)+$/.test(label)) {
      throw new Problem("read.severalLabels", { line, value: excerpt(label) });
    }
    // A label alone is a row of zeros. Other words are a title.
    if (!pairs.some(isPair) && (pairs.length > 0 || !/^[\p{L}\d+.-]+$/u.test(label))) {
      preamble.push(line);
      return;
    }
    let isMalformed = isPair(label);
    cells.fill(null);
    for (const pair of pairs) {
      const column = Number.parseInt(pair, 10) - first;
      if (!isPair(pair) || cells[column] !== null) isMalformed = true;
      else cells[column] = pair.slice(pair.indexOf(":") + 1);
    }
    for (const cell of cells) {
      if (cell === null) builder.addNumber(0);
      else builder.addCell(cell);
    }
    builder.addCell(label);
    builder.endRow(line, isMalformed);
  };
  forEachLine(text, top, readRow, (fraction) => onProgress?.((1 + 2 * fraction) / 3));
  return { ...builder.finish({ format: "libsvm" }, options, preamble), label: features.length };
}
