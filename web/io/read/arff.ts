import { excerpt } from "../../experiment/validate.ts";
import { Problem } from "../../messages/problem.ts";
import { countLines, forEachLine, lineEnd, top } from "./lines.ts";
import type { Progress, ReadOptions, Table } from "./table.ts";
import { TableBuilder } from "./table-builder.ts";

interface Attribute {
  name: string;
  isNominal: boolean;
  /** What a sparse row means by leaving it out. */
  omitted: string;
}

const quoted = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const declaration = new RegExp(String.raw`^\s*@attribute\s+(${quoted}|[^\s{]+)\s*(\S.*)`, "is");
const token = new RegExp(String.raw`${quoted}|%.*|[,{}]|[^\s,{}%]+`, "gs");

const unquote = (text: string) =>
  /^['"]/.test(text) && text.length > 1 ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;

const tokensOf = (line: string) =>
  (line.match(token) ?? []).filter((found) => !found.startsWith("%"));

/** Commas divide values. In a row that has none, spaces do. */
function valuesOf(tokens: string[]): string[] {
  if (!tokens.includes(",")) return tokens.map(unquote);
  const values = [""];
  for (const found of tokens) {
    if (found === ",") values.push("");
    else values.push(`${values.pop()} ${unquote(found)}`.trimStart());
  }
  return values;
}

/** The tokens between the first pair of braces. */
const braced = (tokens: string[]) => tokens.slice(1, tokens.indexOf("}"));

function readAttribute(content: string, line: number): Attribute {
  const [, name, type] = declaration.exec(content) ?? [];
  if (!name || !type || /^relational/i.test(type)) {
    throw new Problem("read.badAttribute", { line, value: excerpt(content.trim()) });
  }
  const isNominal = type.startsWith("{");
  const omitted = isNominal ? (valuesOf(braced(tokensOf(type)))[0] ?? "") : "0";
  return { name: unquote(name), isNominal, omitted };
}

/** Such as {0 1.5, 4 yes}. Null if it is malformed. */
function sparseValues(tokens: string[], attributes: Attribute[]): string[] | null {
  const values = attributes.map(({ omitted }) => omitted);
  const entries = braced(tokens).filter((found) => found !== ",");
  for (let at = 0; at < entries.length; at += 2) {
    const [index, value] = [Number(entries[at]), entries[at + 1]];
    if (value === undefined || values[index] === undefined) return null;
    values[index] = unquote(value);
  }
  return tokens.includes("}") ? values : null;
}

export const isArff = (text: string) => /^[ \t]*@attribute\s/im.test(text.slice(0, 2 ** 18));

export function readArff(text: string, options: ReadOptions, onProgress?: Progress): Table {
  const dataAt = text.search(/^[ \t]*@data\b/im);
  if (dataAt < 0) throw new Problem("read.noArffData");
  const head = text.slice(0, dataAt);
  const attributes: Attribute[] = [];
  forEachLine(head, top, (start, end, line) => {
    const content = head.slice(start, end);
    if (/^\s*@attribute/i.test(content)) attributes.push(readAttribute(content, line));
  });

  const from = { offset: lineEnd(text, dataAt) + 1, line: head.split("\n").length + 1 };
  const shape = { names: attributes.map(({ name }) => name), leastCells: attributes.length };
  const builder = new TableBuilder(shape, countLines(text, from));
  const readRow = (start: number, end: number, line: number) => {
    const content = text.slice(start, end);
    if (/^[^'"{%]*$/.test(content) && content.includes(",")) {
      for (const value of content.split(",")) builder.addCell(value);
      builder.endRow(line);
      return;
    }
    const tokens = tokensOf(content);
    // Braces after the values hold a weight, and ignoring it would give other planes.
    if (tokens.lastIndexOf("{") > 0) throw new Problem("read.weightedRow", { line });
    const values = tokens[0] === "{" ? sparseValues(tokens, attributes) : valuesOf(tokens);
    for (const value of values ?? ["0"]) builder.addCell(value);
    builder.endRow(line, values === null);
  };
  forEachLine(text, from, readRow, onProgress);

  const table = builder.finish({ format: "arff" }, { ...options, decimal: "point" });
  const label = attributes.findLastIndex(({ isNominal }) => isNominal);
  return label < 0 ? table : { ...table, label };
}
