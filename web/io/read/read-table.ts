import type { Sheet } from "read-excel-file/universal";
import { limits } from "../../experiment/limits.ts";
import { excerpt } from "../../experiment/validate.ts";
import { Problem } from "../../messages/problem.ts";
import { isArff, readArff } from "./arff.ts";
import { readDelimited } from "./delimited.ts";
import { isLibsvm, readLibsvm } from "./libsvm.ts";
import { numberCount, type Progress, type ReadOptions, type Table } from "./table.ts";
import { openWorkbook, readSheet } from "./xlsx.ts";

/** A file's text, or a workbook's sheets. */
export type Content = string | Sheet[];

export function checkFileSize(bytes: number): void {
  if (bytes <= limits.importBytes) return;
  const megabytes = (count: number) => Math.ceil(count / 2 ** 20);
  throw new Problem("read.tooLarge", {
    size: megabytes(bytes),
    limit: megabytes(limits.importBytes),
  });
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Problem("read.unknownEncoding", { encoding: excerpt(encoding) });
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = decoderFor(encoding);
  const wrongEncoding = new Problem("read.encoding", { encoding: decoder.encoding.toUpperCase() });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw wrongEncoding;
  }
  // UTF-16 without a byte-order mark passes as UTF-8 with a NUL after each letter.
  if (/^.?\0.\0/s.test(text)) throw wrongEncoding;
  return text;
}

/** Goes by a file's first bytes, never by its name. */
export async function openBytes(bytes: Uint8Array, encoding = "utf-8"): Promise<Content> {
  const startsWith = (...magic: number[]) => magic.every((byte, at) => bytes[at] === byte);
  if (startsWith(0x50, 0x4b, 0x03, 0x04)) return openWorkbook(bytes);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) throw new Problem("read.oldWorkbook");
  if (startsWith(0x1f, 0x8b)) throw new Problem("read.archive");
  return decode(bytes, encoding);
}

function readText(content: string, options: ReadOptions, onProgress?: Progress): Table {
  const text = content.replace(/\r(?!\r?\n)/g, "\n");
  if (/^\s*(\[\s*[[{]|\{\s*"|<[!?a-z])/i.test(text)) throw new Problem("read.otherFormat");
  if (isArff(text)) return readArff(text, options, onProgress);
  if (!options.delimiter && isLibsvm(text)) return readLibsvm(text, options, onProgress);
  return readDelimited(text, options, onProgress);
}

/** The one reader behind the page's import and the command's `fit`. */
export function readTable(content: Content, options: ReadOptions, onProgress?: Progress): Table {
  const table =
    typeof content === "string"
      ? readText(content, options, onProgress)
      : readSheet(content, options);
  if (!table.columns.some((column) => numberCount(column) > 0)) throw new Problem("read.noTable");
  return table;
}
