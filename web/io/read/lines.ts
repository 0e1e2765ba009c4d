import type { Progress } from "./table.ts";

/** A place in a text: the start of a line, and that line's number. */
export interface Position {
  offset: number;
  line: number;
}

export const top: Position = { offset: 0, line: 1 };

export function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

export function positionOfLine(text: string, line: number): Position {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) offset = lineEnd(text, offset) + 1;
  return { offset, line };
}

/** Reports an offset as a share of the text, about once a megabyte. */
export function progressThrough(text: string, onProgress?: Progress): (offset: number) => void {
  let reported = 0;
  return (offset) => {
    if (offset - reported < 2 ** 20) return;
    reported = offset;
    onProgress?.(offset / text.length);
  };
}

/** Visits each line that has something on it, without copying it. */
export function forEachLine(
  text: string,
  from: Position,
  visit: (start: number, end: number, line: number) => void,
  onProgress?: Progress,
): void {
  const reach = progressThrough(text, onProgress);
  for (let start = from.offset, line = from.line; start < text.length; line++) {
    const end = lineEnd(text, start);
    if (end - start > (text[start] === "\r" ? 1 : 0)) visit(start, end, line);
    reach(end);
    start = end + 1;
  }
}

export function countLines(text: string, from: Position): number {
  let count = 0;
  forEachLine(text, from, () => count++);
  return count;
}

/** Enough whole lines from the top to make guesses from. */
export function headOf(text: string): string {
  const [leastLines, leastLength, mostLength] = [40, 2 ** 15, 2 ** 22];
  const end = lineEnd(text, Math.max(positionOfLine(text, leastLines).offset, leastLength));
  return text.slice(0, Math.min(end, mostLength));
}
