import type { Translate } from "../messages/translate.ts";
import { fitMessage } from "./fit-message.ts";
import type { RawFit } from "./raw-fit.ts";
import type { Fit } from "./results.ts";

function listsOf(values: Float64Array): Pick<Fit, "multipliers" | "supportVectors"> {
  // A plain loop is several times quicker than Array.from, which shows at a million rows.
  const multipliers = new Array<number>(values.length);
  const supportVectors: number[] = [];
  for (let row = 0; row < values.length; row++) {
    const multiplier = values[row] ?? 0;
    multipliers[row] = multiplier;
    if (multiplier > 0) supportVectors.push(row);
  }
  return { multipliers, supportVectors };
}

/** The fit as callers get it: plain JSON, with its message. */
export function presentFit<Raw extends RawFit>({ multipliers, ...raw }: Raw, t: Translate) {
  const fit = { ...raw, message: "", ...(multipliers && listsOf(multipliers)) };
  return Object.assign(fit, { message: fitMessage(fit, t) });
}
