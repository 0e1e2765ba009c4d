import { strToU8 } from "fflate";
import { previewTable } from "../../../web/io/preview.ts";
import { openBytes, readTable } from "../../../web/io/read/read-table.ts";
import { Problem } from "../../../web/messages/problem.ts";
import { explain } from "../../../web/messages/translate.ts";

/** Reads text or bytes as the import dialog does, and throws its problem if it has one. */
export async function load(source, options = {}, wishes = {}) {
  const bytes = typeof source === "string" ? strToU8(source) : source;
  const content = await openBytes(bytes, options.encoding);
  const table = readTable(content, { unnamed: "column", ...options });
  const { preview, gather } = previewTable(table, wishes);
  const { problem, report, unused } = preview.outcome;
  if (problem) throw new Problem(problem.key, problem.values);
  const points = gather();
  return { ...points, x: [...points.x], y: [...points.y], report, unused, dialect: table.dialect };
}

/** The message with which a source is refused. */
export const refusal = (...args) => load(...args).then(() => "It was accepted.", explain);
