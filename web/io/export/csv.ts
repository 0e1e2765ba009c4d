/** Without it, Excel reads UTF-8 in the system's own encoding. */
export const byteOrderMark = "\ufeff";

const plainNumber = /^[+-]?\d+(\.\d+)?$/;

/** Text as one cell on one line, which a spreadsheet will not run as a formula. */
export function csvText(text: string): string {
  const oneLine = text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
  const isFormula = /^\s*[=+\-@]/.test(oneLine.normalize("NFKC")) && !plainNumber.test(oneLine);
  const safe = isFormula ? `'${oneLine}` : oneLine;
  return /^[\w.+-]*$/.test(safe) ? safe : `"${safe.replaceAll('"', '""')}"`;
}

/** Numbers keep every digit, and null is an empty cell. */
export const csvLine = (cells: (string | number | null)[]) =>
  `${cells.map((cell) => (typeof cell === "string" ? csvText(cell) : (cell ?? ""))).join()}\r\n`;
