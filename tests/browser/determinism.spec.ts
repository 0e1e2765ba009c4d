import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { run } from "../../lib/index.js";
import { findOnPath } from "../../scripts/shell.ts";
import { expect, test } from "./support/lab.ts";

const links = JSON.parse(
  readFileSync("tests/web/experiment/fixtures/golden-links.json", "utf8"),
).map(({ link }) => link);

// JSON spells each double in the shortest way that reads back to the same bits.
const planesOf = (json) =>
  JSON.parse(json).fits.map(({ w, b, objective }) => ({ w, b, objective }));

/** Runs in the page. */
async function resultsOf(given) {
  const lab = document.querySelector("hyperplane-lab");
  await lab.ready;
  const results = [];
  for (const link of given) {
    lab.link = link;
    const { detail } = await new Promise((resolve) =>
      lab.addEventListener("result", resolve, { once: true }),
    );
    results.push(JSON.stringify(detail));
  }
  return results;
}

async function expectSameAsNode(results) {
  expect(results).toHaveLength(links.length);
  for (const [index, link] of links.entries()) {
    expect(planesOf(results[index]), link).toEqual(planesOf(JSON.stringify(await run(link))));
  }
}

test("Chromium gives the same bits as Node", async ({ page, open }) => {
  await open("v=1&view=embed");
  await expectSameAsNode(await page.evaluate(resultsOf, links));
});

test("Firefox gives the same bits as Node", async ({ site }) => {
  const executablePath = process.env.FIREFOX ?? findOnPath("firefox-esr", "firefox");
  test.skip(
    !executablePath && !process.env.CI,
    "Install Firefox (Debian: apt install firefox-esr), or set FIREFOX.",
  );
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(`${site}index.html#v=1&view=embed`);
    await expectSameAsNode(await page.evaluate(resultsOf, links));
  } finally {
    await browser.close();
  }
});
