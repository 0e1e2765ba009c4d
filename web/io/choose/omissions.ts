import { excerpt } from "../../experiment/validate.ts";
import type { Translate } from "../../messages/translate.ts";
import type { Unfit } from "./guess.ts";
import type { Choice, Report } from "./select.ts";

export interface UnusedColumn {
  name: string;
  reason: Unfit | "unchosen";
}

/** One thing that an import left out, in words. */
export interface Omission {
  summary: string;
  details: string[];
}

export function unusedColumns(
  columns: { name: string }[],
  verdicts: (Unfit | null)[],
  { label, features }: Choice,
): UnusedColumn[] {
  const used = new Set([label, ...features]);
  return columns.flatMap(({ name }, index) =>
    used.has(index) ? [] : [{ name, reason: verdicts[index] ?? "unchosen" }],
  );
}

/** The first `most` of `count` items, and how many more there are. */
export function abridge(items: string[], count: number, most: number, t: Translate): string[] {
  const shown = items.slice(0, most);
  return count > shown.length
    ? [...shown, t("omitted.more", { count: count - shown.length })]
    : shown;
}

export function describeOmissions(
  { skipped, ignored, otherRows }: Report,
  unused: UnusedColumn[],
  mostListed: number,
  t: Translate,
): Omission[] {
  const listOf = (items: string[], count: number) => abridge(items, count, 12, t).join(", ");
  const columns = unused.map(({ name, reason }) =>
    t("omitted.column", { name: excerpt(name), reason: t(`unfit.${reason}`) }),
  );
  const lines = skipped.first.map((row) => t("omitted.line", { ...row }));
  const parts = [
    ["omitted.skipped", skipped.count, "", abridge(lines, skipped.count, mostListed, t)],
    ["omitted.columns", unused.length, listOf(columns, unused.length), []],
    ["omitted.others", otherRows, "", []],
    ["omitted.ignored", ignored.count, listOf(ignored.first.map(String), ignored.count), []],
  ] as const;
  return parts
    .filter(([, count]) => count > 0)
    .map(([key, count, list, details]) => ({
      summary: t(key, { count, list }),
      details: [...details],
    }));
}
