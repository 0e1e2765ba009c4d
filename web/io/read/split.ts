import Papa from "papaparse";
import { forEachLine, lineEnd, type Position, progressThrough } from "./lines.ts";
import { code } from "./numbers.ts";
import type { Delimiter, Progress } from "./table.ts";

/** Takes the cells of a row one by one. */
export interface CellSink {
  addCell(text: string, start?: number, end?: number): void;
  endRow(line: number): void;
  /** A quote opened on this line is never properly closed. */
  brokenQuote(line: number): void;
}

const characters = { tab: "\t", semicolon: ";", comma: ",", "wide-comma": "，", bar: "|" };
const [space, quote] = [code(" "), code('"')];

export const hasDelimiter = (text: string, delimiter: Delimiter) =>
  delimiter === "space" ? /[ \t]/.test(text) : text.includes(characters[delimiter]);

/** Papa Parse sees a quote only at the very start of a cell, but people write `1, "a, b"`. */
function unpadQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const quotedCell = new RegExp(
    `(^|[${delimiter}]) *((?:"[^"]*")+)(?= *(?:[${delimiter}]|$))`,
    "gm",
  );
  return text.replace(quotedCell, "$1$2");
}

function splitQuoted(
  text: string,
  from: Position,
  delimiter: string,
  sink: CellSink,
  onProgress?: Progress,
): void {
  const rest = unpadQuotes(text.slice(from.offset), delimiter);
  const reach = progressThrough(rest, onProgress);
  let [offset, line] = [0, from.line];
  Papa.parse<string[]>(rest, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      if (errors.length > 0) sink.brokenQuote(line);
      for (const cell of data) sink.addCell(cell);
      sink.endRow(line);
      for (; offset < meta.cursor; line++) offset = lineEnd(rest, offset) + 1;
      reach(offset);
    },
  });
}

type SplitLine = (text: string, start: number, end: number, sink: CellSink) => void;

function splitterAt(separator: string): SplitLine {
  // Kept from line to line, or each line without a separator would search the rest of the text.
  let next = -1;
  return (text, start, end, sink) => {
    for (;;) {
      if (next < start) next = text.indexOf(separator, start);
      if (next < 0) next = text.length;
      sink.addCell(text, start, Math.min(next, end));
      if (next >= end) return;
      start = next + 1;
    }
  };
}

function splitAtSpaces(text: string, start: number, end: number, sink: CellSink): void {
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) <= space) continue;
    const first = at;
    if (text.charCodeAt(at) === quote) {
      do at++;
      while (at < end && text.charCodeAt(at) !== quote);
    }
    while (at < end && text.charCodeAt(at) > space) at++;
    sink.addCell(text, first, at);
  }
}

/** Papa Parse reads text with quotes. Without any, a cell is all that lies between delimiters. */
export function splitRows(
  text: string,
  from: Position,
  delimiter: Delimiter,
  sink: CellSink,
  onProgress?: Progress,
): void {
  if (delimiter !== "space" && text.includes('"', from.offset)) {
    splitQuoted(text, from, characters[delimiter], sink, onProgress);
    return;
  }
  const split = delimiter === "space" ? splitAtSpaces : splitterAt(characters[delimiter]);
  const splitLine = (start: number, end: number, line: number) => {
    split(text, start, end, sink);
    sink.endRow(line);
  };
  forEachLine(text, from, splitLine, onProgress);
}
