/** Users' text with its control and text-direction codes spelt out, so a terminal only shows it. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export const toJson = (value: unknown) =>
  // JSON.stringify escapes only the first 32 control codes.
  JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, printable);

/** Columns of figures are set flush right, and the others flush left. */
export function alignColumns(rows: string[][]): string[] {
  const [heading = [], ...body] = rows;
  const pads = heading.map((_, column) => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const isFigures = body.every((row) => /^[\d.,e%°−– ]*$/.test(row[column] ?? ""));
    return (cell = "") => (isFigures ? cell.padStart(width) : cell.padEnd(width));
  });
  return rows.map((row) =>
    pads
      .map((pad, column) => pad(row[column]))
      .join("  ")
      .trimEnd(),
  );
}

export const toText = (lines: string[]) => lines.map(printable).join("\n");
