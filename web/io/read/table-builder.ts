import { checkSize, limits } from "../../experiment/limits.ts";
import { settleDecimalMarks } from "./decimal-marks.ts";
import { type Reading, readNumber, readPlainNumber } from "./numbers.ts";
import {
  type Column,
  type Dialect,
  isNumber,
  Kind,
  type ReadOptions,
  RowState,
  type Table,
} from "./table.ts";
import { meansMissing, meansTotal, tidy, uniqueNames } from "./words.ts";

/** Past this many different texts, a column holds names or notes, and they are not kept. */
const mostTexts = 5000;

interface Draft {
  values: Float64Array;
  kinds: Uint16Array;
  texts: string[];
  kindOfText: Map<string, number>;
}

export interface Shape {
  /** One for each column. Empty where the file gives none. */
  names: string[];
  /** A row with fewer cells is ragged. */
  leastCells: number;
}

function kindOfText({ texts, kindOfText: known }: Draft, cell: string): number {
  const isFull = texts.length >= mostTexts;
  // No spelling of "missing" is this long, so a full column's notes need no tidying.
  if (isFull && cell.length > 20) return Kind.unlisted;
  const text = tidy(cell);
  if (isFull) return meansMissing(text) ? Kind.missing : Kind.unlisted;
  const kind = meansMissing(text) ? Kind.missing : Kind.firstText + texts.push(text) - 1;
  known.set(cell, kind);
  return kind;
}

function countKinds(kinds: Uint16Array, states: Uint8Array): number[] {
  const counts = new Uint32Array(Kind.firstText);
  for (let row = 0; row < states.length; row++) {
    if (states[row] !== RowState.sound) continue;
    const kind = Math.min(kinds[row] ?? 0, Kind.unlisted);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return [...counts];
}

/** Collects cells, row by row, into typed columns. Every format is read through it. */
export class TableBuilder {
  readonly #shape: Shape;
  readonly #drafts: Draft[];
  readonly #lines: Uint32Array;
  readonly #states: Uint8Array;
  readonly #reading: Reading = { value: 0.5, kind: Kind.plain };
  #row = 0;
  #cells = 0;
  #hasNumber = false;
  #hasText = false;
  #overflows = false;

  constructor(shape: Shape, mostRows: number) {
    checkSize(mostRows, shape.names.length - 1);
    this.#shape = shape;
    this.#lines = new Uint32Array(mostRows);
    this.#states = new Uint8Array(mostRows);
    this.#drafts = shape.names.map(() => ({
      values: new Float64Array(mostRows),
      kinds: new Uint16Array(mostRows),
      texts: [],
      kindOfText: new Map(),
    }));
  }

  /** The row's next cell is `text` from `start` to `end`. A plain number is never copied out. */
  addCell(text: string, start = 0, end = text.length): void {
    const draft = this.#drafts[this.#cells++];
    if (!draft) {
      this.#overflows ||= text.slice(start, end).trim() !== "" || this.#fillsSpareColumn();
      return;
    }
    const reading = this.#reading;
    if (!readPlainNumber(text, start, end, reading)) {
      const cell = text.slice(start, end);
      const known = draft.kindOfText.get(cell);
      if (known !== undefined) reading.kind = known;
      else if (!readNumber(cell, reading)) reading.kind = kindOfText(draft, cell);
    }
    this.#store(draft, reading.kind, reading.value);
  }

  /** The row's next cell, from a format that has real numbers. */
  addNumber(value: number): void {
    const draft = this.#drafts[this.#cells];
    if (!draft || !(Math.abs(value) <= limits.magnitude)) {
      this.addCell(String(value));
      return;
    }
    this.#cells++;
    this.#store(draft, Kind.plain, value);
  }

  /** An empty row is dropped. */
  endRow(line: number, isMalformed = false): void {
    if (this.#hasNumber || this.#hasText) {
      const isRagged = isMalformed || this.#overflows || this.#cells < this.#shape.leastCells;
      const state = isRagged ? RowState.ragged : RowState.sound;
      this.#states[this.#row] = this.#hasNumber ? state : RowState.words;
      while (this.#cells < this.#drafts.length) this.addCell("");
      this.#lines[this.#row++] = line;
    }
    this.#cells = 0;
    this.#hasNumber = this.#hasText = this.#overflows = false;
  }

  finish(dialect: Dialect, options: ReadOptions, preamble: number[] = []): Table {
    const lines = this.#lines.subarray(0, this.#row);
    const states = this.#states.subarray(0, this.#row);
    this.#markTotals();
    const { names } = this.#shape;
    const unique = uniqueNames(names, options.unnamed);
    const columns = this.#drafts.map(
      ({ values, kinds, texts }, index): Column => ({
        name: unique[index] ?? "",
        isNamed: Boolean(names[index]),
        values: values.subarray(0, this.#row),
        kinds: kinds.subarray(0, this.#row),
        texts,
        counts: countKinds(kinds, states),
        ambiguous: null,
      }),
    );
    // A separator at the end of each line makes no column.
    const isVoid = ({ counts }: Column) => counts.every((n, kind) => !n || kind === Kind.missing);
    columns.length = columns.findLastIndex((column) => column.isNamed || !isVoid(column)) + 1;

    // Semicolons are what spreadsheets write where a point can mark thousands.
    const isContinental = dialect.format === "text" && dialect.delimiter === "semicolon";
    settleDecimalMarks(
      columns,
      lines,
      options.decimal,
      isContinental ? ["comma", "point"] : ["comma"],
    );
    return { dialect, columns, lines, states, preamble };
  }

  #store(draft: Draft, kind: number, value: number): void {
    draft.kinds[this.#row] = kind;
    draft.values[this.#row] = value;
    if (kind < Kind.missing) this.#hasNumber = true;
    else if (kind > Kind.missing) this.#hasText = true;
  }

  /** Where lines end in a separator, one cell too many moves the last value into the empty place. */
  #fillsSpareColumn(): boolean {
    const { names, leastCells } = this.#shape;
    const isSpare = names.length > leastCells && names.at(-1) === "";
    return isSpare && this.#drafts.at(-1)?.kinds[this.#row] !== Kind.missing;
  }

  /** Rows at the foot that say "Total" or the like, in a word that no earlier row has. */
  #markTotals(): void {
    for (let row = Math.max(0, this.#row - 5); row < this.#row; row++) {
      const isTotal = this.#drafts.some(({ kinds, texts }) => {
        const kind = kinds[row] ?? Kind.missing;
        if (isNumber(kind) || !meansTotal(texts[kind - Kind.firstText] ?? "")) return false;
        return kinds.indexOf(kind) === row && kinds.indexOf(kind, row + 1) < 0;
      });
      if (isTotal) this.#states[row] = RowState.words;
    }
  }
}
