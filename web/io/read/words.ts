/** A cell's text without padding, invisible marks, or quotes that a space kept from the parser. */
export function tidy(text: string): string {
  return text
    .replace(/[\0\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .trim()
    .replace(/^=?"(.*)"$|^'(.*)'$/s, "$1$2")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

/** Equal for names that differ only in case, spaces, character width or a closing full stop. */
export function fold(text: string): string {
  return tidy(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

/** Not "-" or "none": those can be classes. Among numbers they are bad cells, to the same effect. */
export const meansMissing = (text: string) => /^(|\?|#?n\/?a|nan|null|<na>|\\n)$/i.test(text);

export const meansTotal = (text: string) =>
  /^((grand |sub)?totals?|sum|mean|average|合计|总计|平均值?):?$/.test(fold(text));

/** Names of label columns, the surest first. */
export const labelNames = ["label", "class", "target", "species", "标签", "类别", "y"];

export const isLabelName = (name: string) => labelNames.includes(fold(name));

/** Names blank columns by their number, and numbers the repeats of a name. */
export function uniqueNames(names: string[], unnamed: string): string[] {
  const taken = new Set<string>();
  return names.map((given, index) => {
    let name = tidy(given) || `${unnamed} ${index + 1}`;
    while (taken.has(fold(name))) name = `${name} (${index + 1})`;
    taken.add(fold(name));
    return name;
  });
}
