import { excerpt } from "../experiment/validate.ts";
import { abridge } from "../io/choose/omissions.ts";
import type { Table } from "../io/read/table.ts";
import { fold } from "../io/read/words.ts";
import { inEnglish } from "../messages/translate.ts";
import { UsageError } from "./arguments.ts";

export const listOf = (names: string[]) =>
  abridge(names.map(excerpt), names.length, 40, inEnglish).join(", ");

/** One name, number or range, as indices. */
function findColumns({ columns }: Table, text: string): number[] | null {
  const named = columns.findIndex(({ name }) => fold(name) === fold(text));
  const [, from, to] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to ?? from)];
  const isRange = first >= 1 && first <= last && last <= columns.length;
  if (named >= 0 && isRange && to === undefined && named !== first - 1) {
    const [byNumber, byName] = [`${first}-${first}`, `${named + 1}-${named + 1}`];
    throw new UsageError(
      `“${first}” is one column's number and another's name. Write ${byNumber} or ${byName}.`,
    );
  }
  if (named >= 0) return [named];
  return isRange ? Array.from({ length: last - first + 1 }, (_, at) => first - 1 + at) : null;
}

/** Such as "3-6" or "length,width,7". */
export function readColumns(table: Table, option: string, text: string): number[] {
  // A name may have a comma in it.
  const items = findColumns(table, text) ? [text] : text.split(",");
  const indices = items.flatMap((item) => {
    const found = findColumns(table, item);
    if (found) return found;
    const names = listOf(table.columns.map(({ name }, index) => `${index + 1} ${name}`));
    throw new UsageError(
      `--${option}: there is no column “${excerpt(item)}”. The columns are ${names}.`,
    );
  });
  if (new Set(indices).size < indices.length) {
    throw new UsageError(`--${option} names a column twice.`);
  }
  return indices;
}
