import { strFromU8, unzipSync } from "fflate";
import readXlsxFile, { type Row, type Sheet } from "read-excel-file/universal";
import { limits } from "../../experiment/limits.ts";
import { excerpt } from "../../experiment/validate.ts";
import { Problem } from "../../messages/problem.ts";
import { findLayout, looksNumeric, sampleRow } from "./layout.ts";
import type { ReadOptions, Table } from "./table.ts";
import { TableBuilder } from "./table-builder.ts";
import { fold } from "./words.ts";

const sampleRows = 200;
const contentsFile = /^xl\/workbook.*\.xml$/;

/** Reads the archive's directory alone, so that an oversized workbook is refused before unpacking. */
function checkArchive(bytes: Uint8Array): void {
  let size = 0;
  let isWorkbook = false;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      isWorkbook ||= contentsFile.test(name);
      return false;
    },
  });
  if (!isWorkbook) throw new Problem("read.archive");
  if (size > limits.importBytes) {
    throw new Problem("read.workbookTooLarge", { limit: limits.importBytes / 2 ** 20 });
  }
}

/** The reader does not say which sheets are hidden, so their tags are looked up. */
function visibleFirst(sheets: Sheet[], bytes: Uint8Array): Sheet[] {
  const [contents] = Object.values(
    unzipSync(bytes, { filter: ({ name }) => contentsFile.test(name) }),
  );
  const tags = contents ? strFromU8(contents).split("<") : [];
  const hidden = tags.filter((tag) => / state="(hidden|veryHidden)"/.test(tag)).join();
  const rank = ({ sheet }: Sheet) => Number(hidden.includes(` name="${sheet}"`));
  return sheets.toSorted((one, other) => rank(one) - rank(other));
}

export async function openWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkArchive(bytes);
    return visibleFirst(await readXlsxFile(bytes.slice().buffer), bytes);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("read.brokenWorkbook");
  }
}

const textOf = (cell: Row[number]) =>
  cell instanceof Date ? (cell.toJSON() ?? "").replace("T00:00:00.000Z", "") : String(cell ?? "");

const sampleOf = ({ data }: Sheet) =>
  data.slice(0, sampleRows).map((row, index) => sampleRow(row.map(textOf), index + 1));

/** The named sheet, or the first that holds a table and is no mere cover page. */
function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  if (name !== undefined) {
    const named = sheets.find(({ sheet }) => fold(sheet) === fold(name));
    if (named) return named;
    const names = sheets.map(({ sheet }) => sheet).join(", ");
    throw new Problem("read.noSheet", { name: excerpt(name), names });
  }
  const sizes = sheets.map((sheet) => sampleOf(sheet).filter(looksNumeric).length);
  const enough = Math.min(Math.max(...sizes), 10);
  const sheet = sheets[sizes.findIndex((size) => size >= enough)];
  if (!sheet) throw new Problem("read.empty");
  return sheet;
}

export function readSheet(sheets: Sheet[], options: ReadOptions): Table {
  const chosen = chooseSheet(sheets, options.sheet);
  const layout = findLayout(sampleOf(chosen), options.header);
  const rows = chosen.data.slice(layout.firstLine - 1);
  const builder = new TableBuilder(layout, rows.length);
  rows.forEach((row, index) => {
    for (const cell of row) {
      if (typeof cell === "number") builder.addNumber(cell);
      else builder.addCell(textOf(cell));
    }
    builder.endRow(layout.firstLine + index);
  });
  const dialect = { format: "xlsx", sheet: chosen.sheet, header: layout.header } as const;
  return builder.finish(dialect, options, layout.preamble);
}
