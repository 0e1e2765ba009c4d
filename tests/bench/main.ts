// Prints the tables of docs/performance.md. An argument is a pattern that picks what to run:
// `npm run bench -- "svm .* x 100"`, or "grid", "worst", "growth", "tasks", "experiments" or "page".

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fail } from "../../scripts/shell.ts";
import { openBrowser } from "./browser.ts";
import { cases, corners } from "./cases.ts";
import { runGrid } from "./grid.ts";
import { runGrowth } from "./growth.ts";
import { loadLibrary } from "./library.ts";
import { runPage } from "./page.ts";
import { startPython } from "./peers.ts";
import { runRaces } from "./races.ts";
import { runExperiments, runTasks } from "./tasks.ts";

const pattern = new RegExp(process.argv[2] ?? "");
const isWanted = (name: string) => pattern.test(name);

const library = await loadLibrary();
const python = await startPython();
const folder = mkdtempSync(join(tmpdir(), "hyperplane-bench-"));
const dataFile = join(folder, "data");
const browser = await openBrowser(dataFile);
const faults: string[] = [];

try {
  const track = { library, browser, python, dataFile, faults };
  const tables = await runRaces(track, cases, isWanted);
  // It takes longer than all the rest, so it runs only when a pattern asks.
  if (process.argv[2]) tables.push(await runGrid(track, isWanted));
  tables.push(...(await runRaces(track, corners, isWanted, ", at its worst")));
  if (isWanted("growth")) tables.push(...(await runGrowth()));
  if (isWanted("tasks")) tables.push(await runTasks(library, python));
  if (isWanted("experiments")) tables.push(await runExperiments(library));
  tables.push(...(await runPage(browser.chromium, isWanted)));
  if (!tables.some(Boolean)) faults.push(`Nothing matches ${pattern}.`);

  const peers = await python.ask<{ text: string }>({ task: "describe" });
  const software = `Node ${process.versions.node}, Chromium ${browser.chromium.version()}, ${peers.text}`;
  console.log(`Machine: ${cpus()[0]?.model}, ${cpus().length} cores. ${software}.\n`);
  console.log(tables.filter(Boolean).join("\n"));
} finally {
  python.close();
  await browser.close();
  rmSync(folder, { recursive: true });
}

if (faults.length > 0) fail(faults.join("\n"));
