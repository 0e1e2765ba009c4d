import { english, type MessageKey } from "./en/index.ts";
import { describeError, type MessageValues } from "./problem.ts";

export const languages = ["en", "zh"] as const;
export type Language = (typeof languages)[number];
export type Catalogue = Record<MessageKey, string>;
export type Translate = (key: MessageKey, values?: MessageValues) => string;

const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });

/** `{name}` is a value. `{name|pass|passes}` is the first word if that value is 1, else the second. */
export function translator(catalogue: Catalogue): Translate {
  const translate: Translate = (key, values = {}) =>
    catalogue[key].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (slot, name, one, many) => {
      const value = values[name] ?? slot;
      if (one !== undefined) return value === 1 ? one : many;
      if (typeof value === "object") return translate(value.key, value.values);
      return typeof value === "number" ? numbers.format(value) : value;
    });
  return translate;
}

export const inEnglish = translator(english);

export async function loadLanguage(language: Language): Promise<Translate> {
  return language === "zh" ? translator((await import("./zh/chinese.ts")).chinese) : inEnglish;
}

export function explain(error: unknown, t: Translate = inEnglish): string {
  const { key, values } = describeError(error);
  return t(key, values);
}
