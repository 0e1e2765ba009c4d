import type { Solution, View } from "../../engine/solution.ts";
import { english, type MessageKey } from "../../messages/en/index.ts";
import type { Translate } from "../../messages/translate.ts";

const keys = new Map(
  Object.entries(english).flatMap(([key, name]) =>
    key.startsWith("specimen.") ? [[name, key as MessageKey] as const] : [],
  ),
);

/**
 * Puts the built-in tables' feature and class names into one language. It knows the tables by their
 * features, so an edited copy is translated too, and a user's own names are left alone.
 */
export function specimenNamer(t: Translate): (solution: Solution) => Solution {
  // By part, because a lifted feature's name is made of two others.
  const rename = (name: string) =>
    [...keys].reduce((text, [original, key]) => text.replace(original, t(key)), name);
  // A view must stay the same object for as long as its points do.
  const views = new WeakMap<View, View>();

  return (solution) => {
    const { result, view } = solution;
    if (!keys.has(result.features[0] ?? "")) return solution;
    const { positive, negative } = view;
    const named = views.get(view) ?? {
      ...view,
      positive: rename(positive),
      negative: rename(negative),
    };
    views.set(view, named);
    return {
      ...solution,
      view: named,
      result: { ...result, features: result.features.map(rename) },
    };
  };
}
