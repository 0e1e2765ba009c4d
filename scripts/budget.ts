import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail } from "./shell.ts";

export const embedBudget = 350_000;

/** All that an embed downloads unasked, in its larger language. A browser test checks this list. */
export const embedFiles = /^(index\.html|hyperplane-lab\.js|page-font-.*|chinese-.*)$/;

export function checkEmbedBudget(site: string): void {
  const bytes = readdirSync(site)
    .filter((name) => embedFiles.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  const report = `An embed downloads ${Math.ceil(bytes / 1000)} KB gzipped`;
  if (bytes > embedBudget) fail(`${report}, which is over the budget of ${embedBudget / 1000} KB.`);
  console.error(`${report}, of a budget of ${embedBudget / 1000} KB.`);
}
