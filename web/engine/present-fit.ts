import type { Translate } from "../messages/translate.ts";
import { fitMessage } from "./fit-message.ts";
import type { RawFit } from "./raw-fit.ts";
import type { Fit } from "./results.ts";

function listsOf(values: Float64Array): Pick<Fit, "multipliers" | "supportVectors"> {
  // Plain loops, with no branch and no list that grows: at a million rows each of those shows.
  let count = 0;
  for (let row = 0; row < values.length; row++) count += Number((values[row] ?? 0) > 0);
  const multipliers = new Array<number>(values.length);
  const supportVectors = new Array<number>(count + 1);
  for (let row = 0, found = 0; row < values.length; row++) {
    const multiplier = values[row] ?? 0;
    multipliers[row] = multiplier;
    supportVectors[found] = row;
    found += Number(multiplier > 0);
  }
  supportVectors.pop();
  return { multipliers, supportVectors };
}

/** The fit as callers get it: plain JSON, with its message. */
export function presentFit<Raw extends RawFit>({ multipliers, ...raw }: Raw, t: Translate) {
  const fit = { ...raw, message: "", ...(multipliers && listsOf(multipliers)) };
  return Object.assign(fit, { message: fitMessage(fit, t) });
}
