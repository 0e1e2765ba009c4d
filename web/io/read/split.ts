import Papa from "papaparse";
import { forEachLine, lineEnd, type Position, progressThrough } from "./lines.ts";
import type { Delimiter, Progress } from "./table.ts";

/** Takes the cells of a row one by one. */
export interface CellSink {
  addCell(text: string, start?: number, end?: number): void;
  endRow(line: number): void;
  /** A quote opened on this line is never properly closed. */
  brokenQuote(line: number): void;
}

const characters = { tab: "\t", semicolon: ";", comma: ",", bar: "|" };
const [space, quote] = [" ".charCodeAt(0), '"'.charCodeAt(0)];

function splitQuoted(
  text: string,
  from: Position,
  delimiter: string,
  sink: CellSink,
  onProgress?: Progress,
): void {
  const rest = text.slice(from.offset);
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

function splitAt(separator: number, text: string, start: number, end: number, sink: CellSink) {
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) !== separator) continue;
    sink.addCell(text, start, at);
    start = at + 1;
  }
  sink.addCell(text, start, end);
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
    // The mark of a comment is not a cell, and NumPy puts one before its header.
    if (first > start || at - first > 1 || text[first] !== "#") sink.addCell(text, first, at);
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
  const separator = delimiter === "space" ? null : characters[delimiter].charCodeAt(0);
  const splitLine = (start: number, end: number, line: number) => {
    if (separator === null) splitAtSpaces(text, start, end, sink);
    else splitAt(separator, text, start, end, sink);
    sink.endRow(line);
  };
  forEachLine(text, from, splitLine, onProgress);
}
