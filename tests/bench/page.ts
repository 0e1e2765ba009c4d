// What a reader of the built page waits for, in Chromium.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { root } from "../../scripts/shell.ts";
import { sized, skinFile } from "./cases.ts";
import { figure, table } from "./markdown.ts";

const address = pathToFileURL(join(root, "dist/index.html")).href;
const stopwatch = join(root, "tests/bench/stopwatch.js");

/** In milliseconds, as stopwatch.js measures them. */
interface Move {
  result: number;
  picture: number;
  frame: number;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** A fresh profile each time, so that nothing is cached or compiled. */
async function onPage<T>(browser: Browser, link: string, work: (page: Page) => Promise<T>) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
  try {
    await page.addInitScript({ path: stopwatch });
    await page.goto(`${address}#v=1&${link}`);
    await page.evaluate("firstPicture");
    return await work(page);
  } finally {
    await page.close();
  }
}

async function move(page: Page, slider: string, times: number): Promise<Move[]> {
  const standard = page.getByRole("button", { name: "Standard controls", pressed: false });
  if (await standard.isVisible()) await standard.click();
  const input = await page.getByRole("slider", { name: slider, exact: true }).elementHandle();
  // @ts-expect-error stopwatch.js defines it in the page.
  return page.evaluate(([range, count]) => timeMoves(range, count), [input, times]);
}

async function sliders(browser: Browser): Promise<string> {
  const cases: [name: string, link: string, slider: string, times: number][] = [
    ["Overlap, 94 points", "", "Cluster overlap", 41],
    ["Learning rate, 10,000 points", sized(10_000), "Learning rate", 21],
    ["Overlap, 10,000 points", sized(10_000), "Cluster overlap", 21],
    ["The same, with the SVM selected", `${sized(10_000)}&selected=svm`, "Cluster overlap", 21],
    ["Overlap, 1,000,000 points", sized(1_000_000), "Cluster overlap", 5],
    ["Timeline, 100,000 points", `${sized(100_000)}&selected=perceptron&step=1`, "Timeline", 11],
  ];
  const rows: string[][] = [];
  for (const [name, link, slider, times] of cases) {
    const moves = await onPage(browser, link, (page) => move(page, slider, times));
    const middle = (key: keyof Move) => figure(median(moves.map((each) => each[key])));
    rows.push([name, middle("result"), middle("picture"), middle("frame")]);
  }
  const head = ["Slider", "To the result, ms", "To the picture, ms", "Longest frame, ms"];
  return table("A slider's move", head, rows);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** From a click on a tab until it shows `chart`. */
const openTab = (tab: string, chart: RegExp) => (page: Page) =>
  timed(async () => {
    await page.getByRole("tab", { name: tab }).dispatchEvent("click");
    await page.getByText(chart).first().waitFor({ state: "attached" });
  });

async function importSkin(page: Page): Promise<number> {
  await page.getByRole("button", { name: "Import" }).click();
  const field = await page.locator("dialog input[type=file]").elementHandle();
  return timed(async () => {
    await field?.setInputFiles(skinFile);
    await page.getByRole("button", { name: "Use these points" }).waitFor({ state: "attached" });
  });
}

async function waits(browser: Browser): Promise<string> {
  const load = (page: Page) => page.evaluate<number>("firstPicture");
  const cases: [name: string, link: string, work: (page: Page) => Promise<number>][] = [
    ["Cold load to the first picture, an embed", "view=embed", load],
    ["Cold load to the first picture, the full page", "", load],
    ["The plots, with ROC, 100,000 points", sized(100_000), openTab("Plots", /AUC/)],
    ["A sweep of 31 overlaps, 100,000 points", sized(100_000), openTab("Sweep", /Accuracy vs/)],
  ];
  if (existsSync(skinFile)) cases.push(["Choosing the skin file, to its preview", "", importSkin]);
  const rows: string[][] = [];
  for (const [name, link, work] of cases) {
    const times: number[] = [];
    while (times.length < 3) times.push(await onPage(browser, link, work));
    rows.push([name, figure(median(times))]);
  }
  return table("Other waits", ["Wait", "Chromium, ms"], rows);
}

async function memoryOf(page: Page): Promise<Record<string, number>> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("HeapProfiler.collectGarbage");
  const heap = await tools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
  return {
    "JavaScript heap, KB": heap.usedSize / 1000,
    "Array buffers, KB": heap.backingStorageSize / 1000,
    "DOM nodes": nodes,
    Listeners: jsEventListeners,
    Workers: page.workers().length,
    "Growth of the worker's WASM memory, KB":
      Number(await page.workers()[0]?.evaluate("grown")) / 1000,
  };
}

const countGrowth = `{
  const { grow } = WebAssembly.Memory.prototype;
  self.grown = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    grown += pages * 65536;
    return grow.call(this, pages);
  };
}`;

async function leaks(page: Page): Promise<string> {
  await page.workers()[0]?.evaluate(countGrowth);
  const readings: Record<string, number>[] = [];
  while (readings.length < 2) {
    await move(page, "Cluster overlap", 1000);
    readings.push(await memoryOf(page));
  }
  const rows = Object.keys(readings[0] ?? {}).map((name) => [
    name,
    ...readings.map((reading) => figure(reading[name] ?? 0)),
  ]);
  return table("The page's memory", ["Held", "After 1,000 moves", "After 2,000"], rows);
}

export async function runPage(browser: Browser, isWanted: (name: string) => boolean) {
  return [
    isWanted("page sliders") ? await sliders(browser) : "",
    isWanted("page waits") ? await waits(browser) : "",
    isWanted("page memory") ? await onPage(browser, "", leaks) : "",
  ];
}
