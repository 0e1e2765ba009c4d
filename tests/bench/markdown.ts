export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

/** A ratio that misses its target is bold. */
export function ratio(value: number, target: number, isBound = false): string {
  const text = `${isBound ? "more than " : ""}${figure(value)}x`;
  return value >= target ? text : `**${text}** (target ${target}x)`;
}

export function table(title: string, head: string[], rows: string[][]): string {
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  const lines = [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? "" : `### ${title}\n\n${lines.join("\n")}\n`;
}
