import { Problem } from "../../messages/problem.ts";
import { findLayout, looksNumeric, mode, type SampleRow, sampleRow } from "./layout.ts";
import { countLines, headOf, positionOfLine, top } from "./lines.ts";
import { hasDelimiter, splitRows } from "./split.ts";
import {
  type Delimiter,
  delimiters,
  type Progress,
  type ReadOptions,
  type Table,
} from "./table.ts";
import { TableBuilder } from "./table-builder.ts";

const mostSampleRows = 300;

interface Sample {
  delimiter: Delimiter;
  rows: SampleRow[];
  /** How many rows have numbers and the usual number of cells, and how long those numbers are. */
  regularRows: number;
  digits: number;
  brokenLine?: number;
}

function takeSample(head: string, delimiter: Delimiter): Sample {
  const rows: SampleRow[] = [];
  let cells: string[] = [];
  let brokenLine: number | undefined;
  splitRows(head, top, delimiter, {
    addCell: (text, start, end) => cells.push(text.slice(start, end)),
    endRow(line) {
      // NumPy writes its header as a comment. Among the data, the mark spoils its row.
      if (delimiter === "space" && cells[0] === "#") cells.shift();
      if (rows.length < mostSampleRows) rows.push(sampleRow(cells, line));
      cells = [];
    },
    brokenQuote(line) {
      brokenLine ??= line;
    },
  });
  const numeric = rows.filter(looksNumeric);
  const width = mode(numeric.map((row) => row.cells.length));
  const regular = numeric.filter((row) => row.cells.length === width);
  const digits = regular
    .flatMap((row) => row.cells.filter((_, column) => row.numbers[column] !== null))
    .reduce((sum, cell) => sum + cell.trim().length, 0);
  return { delimiter, rows, regularRows: regular.length, digits, brokenLine };
}

/** Whether most rows of `sample` still have the delimiter of `rival` inside a cell of text. */
function leavesUnsplit({ rows }: Sample, rival: Sample): boolean {
  const unsplit = rows.filter(({ cells, numbers }) =>
    cells.some((cell, at) => numbers[at] === null && hasDelimiter(cell.trim(), rival.delimiter)),
  );
  return rival.regularRows * 2 > rival.rows.length && unsplit.length * 2 > rows.length;
}

/** Text, such as an address or a date, has spaces and numbers in it, but never tabs. */
function onlySplitsText(sample: Sample, rival: Sample): boolean {
  if (sample.delimiter === "space" && rival.delimiter === "tab") {
    return sample.regularRows <= rival.regularRows;
  }
  const isOutranked = sample.delimiter === "space" || rival.delimiter === "tab";
  return isOutranked && leavesUnsplit(sample, rival);
}

/** The right delimiter turns the most text into numbers, in rows of one length. */
function likeliestSample(head: string): Sample {
  return delimiters
    .filter((delimiter) => delimiter === "comma" || hasDelimiter(head, delimiter))
    .map((delimiter) => takeSample(head, delimiter))
    .reduce((best, sample) =>
      sample.digits > best.digits && !onlySplitsText(sample, best) ? sample : best,
    );
}

const brokenQuote = (line: number) => {
  throw new Problem("read.brokenQuote", { line });
};

/** CSV, TSV and space-separated text. */
export function readDelimited(text: string, options: ReadOptions, onProgress?: Progress): Table {
  const head = headOf(text);
  const { delimiter, rows, regularRows, brokenLine } = options.delimiter
    ? takeSample(head, options.delimiter)
    : likeliestSample(head);
  if (brokenLine && regularRows === 0) brokenQuote(brokenLine);

  let layout = findLayout(rows, options.header);
  // Names with spaces in them cannot be matched to space-separated columns.
  if (delimiter === "space" && layout.names.length > layout.leastCells) {
    layout = findLayout(rows, false);
  }
  const from = positionOfLine(text, layout.firstLine);
  const builder = new TableBuilder(layout, countLines(text, from));
  splitRows(text, from, delimiter, Object.assign(builder, { brokenQuote }), onProgress);
  const dialect = { format: "text", delimiter, header: layout.header } as const;
  return builder.finish(dialect, options, layout.preamble);
}
