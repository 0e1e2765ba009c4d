import { Problem } from "../messages/problem.ts";
import type { Experiment } from "./experiment.ts";
import { limits } from "./limits.ts";
import { packPoints, unpackPoints } from "./packed-points.ts";
import { defaults, parameter, settingKeys } from "./parameters.ts";
import { excerpt, readSetting, validate } from "./validate.ts";

export const formatVersion = 1;

/** A saved experiment is its link, in a file. */
export const experimentFileExtension = ".hyperplane";

function readPair(pair: string): [key: string, text: string] {
  const equals = pair.indexOf("=");
  // "+" is a space, as URLSearchParams and Python's urlencode write it, except in an exponent.
  const text = pair.slice(equals + 1).replace(/(\d[eE]\+\d)|\+/g, (_, exponent) => exponent ?? " ");
  try {
    if (equals > 0) return [pair.slice(0, equals), decodeURIComponent(text)];
  } catch {
    // A link cut inside an escape is reported like one cut inside a key.
  }
  throw new Problem("problem.brokenPair", { text: excerpt(pair) });
}

function checkVersion(version: string): void {
  if (!/^[1-9]\d*$/.test(version)) {
    throw new Problem("problem.badVersion", { version: excerpt(version) });
  }
  if (Number(version) > formatVersion) {
    throw new Problem("problem.newerVersion", { version: excerpt(version), known: formatVersion });
  }
}

/** A whole address, a fragment with its "#", or the bare settings. */
function fragmentOf(link: string): string {
  const text = link.trim();
  if (/^\w+=/.test(text)) return text;
  if (text.includes("#")) return text.slice(text.indexOf("#") + 1);
  return /^(https?|file):[^?]*$/.test(text) ? "" : text;
}

export function readLink(link: string, byteLimit = limits.linkBytes): Experiment {
  if (typeof link !== "string") throw new Problem("problem.linkNotText");
  const pairs = fragmentOf(link).split("&").filter(Boolean);
  // First, because a newer version may have keys and spellings that this one would call mistakes.
  checkVersion(pairs.find((pair) => pair.startsWith("v="))?.slice(2) ?? String(formatVersion));

  const seen = new Set<string>();
  const experiment = { ...defaults };
  for (const [key, text] of pairs.map(readPair)) {
    if (seen.has(key)) throw new Problem("problem.repeatedKey", { key });
    seen.add(key);
    if (key === "points") experiment.points = unpackPoints(text, byteLimit);
    else if (key !== "v") Object.assign(experiment, readSetting(key, text));
  }
  return validate(experiment);
}

/** Commas stay readable. What chat apps and Markdown take for the end of a link is escaped. */
function escapeValue(text: string): string {
  const wellFormed = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    new TextEncoder().encode(text),
  );
  return encodeURIComponent(wellFormed)
    .replaceAll("%2C", ",")
    .replace(/[!'()*]|[.,]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The fragment, without "#". Defaults are left out. */
export function writeLink(experiment: Experiment): string {
  const pairs = [`v=${formatVersion}`];
  for (const key of settingKeys) {
    const { type, default: fallback } = parameter(key);
    const text = type.write(experiment[key]);
    if (text !== type.write(fallback)) pairs.push(`${key}=${escapeValue(text)}`);
  }
  // Last, so that a cut anywhere in such a link shows as missing or damaged points.
  if (experiment.points) pairs.push(`points=${packPoints(experiment.points)}`);
  return pairs.join("&");
}

export function fitsInLink({ points }: Experiment): boolean {
  return !points || points.x.length <= limits.linkCells;
}
