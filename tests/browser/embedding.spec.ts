import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { embedBudget, embedFiles } from "../../scripts/budget.ts";
import { writeLink } from "../../web/experiment/link.ts";
import { customExperiment, dropFile, meterUsage, usageOf } from "./support/actions.ts";
import { test as base, expect, serve, siteFolder } from "./support/lab.ts";

const test = base.extend({
  /** Shows a host's page, on another origin than the site's. */
  host: async ({ page }, use) => {
    let body = "";
    const server = await serve((_request, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(`<!doctype html><link rel="icon" href="data:,">${body}`);
    });
    await use(async (html) => {
      body = html;
      await page.goto(`${server.url}#the-hosts-own`);
    });
    server.close();
  },

  /** The address of docs/examples, laid out as their comments say. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  examples: async ({}, use) => {
    const folders = {
      "/lab": siteFolder,
      "/reveal.js": "node_modules/reveal.js",
      "": "docs/examples",
    };
    const server = await serve((request, response) => {
      const [prefix, folder] = Object.entries(folders).find(([path]) =>
        request.url.startsWith(`${path}/`),
      );
      request.url = request.url.slice(prefix.length);
      sirv(folder, { dev: true })(request, response);
    });
    await use(server.url);
    server.close();
  },
});

const script = (site) => `<script src="${site}hyperplane-lab.js"></script>`;
const frame = (site, link) =>
  `<iframe sandbox="allow-scripts" src="${site}index.html#${link}" width="700" height="480"></iframe>`;

test("an embed works in a sandbox, on its budget", async ({ page, site, host }) => {
  const downloads = [];
  page.on("response", (response) => response.url().startsWith(site) && downloads.push(response));
  await host(frame(site, "v=1&view=embed&lang=zh&overlap=-0.2"));
  const embed = page.frameLocator("iframe");
  await expect(embed.getByText("线性可分", { exact: true })).toBeVisible();
  await embed.getByRole("slider", { name: "簇重叠度" }).press("End");
  await expect(embed.getByText("线性不可分", { exact: true })).toBeVisible();
  await expect(embed.getByRole("link")).toHaveAttribute(
    "href",
    `${site}index.html#v=1&overlap=1&lang=zh`,
  );

  let bytes = 0;
  for (const response of downloads) {
    expect(new URL(response.url()).pathname.split("/").at(-1)).toMatch(embedFiles);
    bytes += gzipSync(await response.body()).length;
  }
  expect(bytes).toBeLessThanOrEqual(embedBudget);
});

test("the element's link, ready, result and events", async ({ page, site, host }) => {
  await host(`<hyperplane-lab link="v=1&positives=10"></hyperplane-lab>${script(site)}`);
  const seen = await page.locator("hyperplane-lab").evaluate(async (lab) => {
    const next = (type, link) =>
      new Promise((resolve) => {
        lab.addEventListener(type, resolve, { once: true });
        lab.link = link;
      });
    const first = (await lab.ready).rows;
    const second = (await next("result", "v=1&positives=20")).detail.rows;
    const again = (await next("result", "v=1&positives=20")).detail.rows;
    const { link, result } = lab;
    return [first, second, again, link, result.rows, (await next("error", "v=1&size=3")).message];
  });
  expect(seen).toEqual([50, 60, 60, "v=1&positives=20", 60, "“size” is not a known setting."]);
  expect(new URL(page.url()).hash).toBe("#the-hosts-own");
});

test("styles are isolated both ways", async ({ page, site, host }) => {
  const loud =
    "<style>* { color: red !important; letter-spacing: 9px; font-size: 40px; text-transform: uppercase }</style>";
  await host(
    `${loud}<p class="visually-hidden button">Host</p><hyperplane-lab></hyperplane-lab>${script(site)}`,
  );
  const label = page.getByText("Learning rate", { exact: true });
  await expect(label).toHaveCSS("color", "rgb(22, 32, 46)");
  await expect(label).toHaveCSS("letter-spacing", "normal");
  await expect(label).toHaveCSS("text-transform", "none");
  await expect(page.getByText("Host")).toHaveCSS("position", "static");
});

test("thirty elements start on sight, share a worker and a renderer, rest, and free all", async ({
  page,
  site,
  host,
}) => {
  await meterUsage(page);
  const elements = Array.from(
    { length: 30 },
    (_, index) => `<hyperplane-lab link="v=1&positives=${index + 1}"></hyperplane-lab>`,
  );
  await host(script(site) + elements.join(""));
  const labs = page.locator("hyperplane-lab");
  await labs.first().evaluate((lab) => lab.ready);
  expect(await labs.last().evaluate((lab) => lab.result)).toBeNull();

  for (let index = 0; index < 30; index++) {
    await labs.nth(index).evaluate((lab) => lab.scrollIntoView());
    expect(await labs.nth(index).evaluate(async (lab) => (await lab.ready).positiveRows)).toBe(
      index + 1,
    );
  }
  const activityOverASecond = async () => {
    const before = await usageOf(page);
    await page.waitForTimeout(1000);
    return (await usageOf(page)).activity - before.activity;
  };
  await expect.poll(activityOverASecond).toBe(0);
  expect(await usageOf(page)).toMatchObject({ workers: 1, contexts: 1 });

  await labs.evaluateAll((all) => {
    window.removed = all;
    for (const lab of all) lab.remove();
  });
  await expect.poll(() => usageOf(page)).toMatchObject({ workers: 0, contexts: 0 });
  await page.evaluate(() => document.body.append(removed[4]));
  await expect(page.getByText("45 points", { exact: true })).toBeVisible();
});

test("a page talks to its iframe, and never hears of a reader's own data", async ({
  page,
  site,
  host,
}) => {
  await host(
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${frame(site, "v=1")}`,
  );
  const send = (message) => page.evaluate((data) => frames[0].postMessage(data, "*"), message);
  const last = () => page.evaluate(() => heard.at(-1));
  await expect(page.frameLocator("iframe").getByText("94 points", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => heard)).toEqual([{ type: "hyperplane-lab:ready" }]);

  await send({ type: "hyperplane-lab:subscribe" });
  await expect
    .poll(last)
    .toMatchObject({ type: "hyperplane-lab:result", link: "v=1", result: { rows: 94 } });
  await send({ type: "hyperplane-lab:set-link", link: "v=1&C=0" });
  await expect
    .poll(last)
    .toMatchObject({ type: "hyperplane-lab:error", message: expect.stringContaining("C must be") });
  await send({ type: "hyperplane-lab:set-link", link: writeLink(customExperiment(10)) });
  await expect.poll(last).toMatchObject({ result: { rows: 10 } });

  await dropFile(
    page.frames()[1],
    "mine.hyperplane",
    writeLink(customExperiment(12, { features: ["salary", "age"] })),
  );
  await expect.poll(last).toEqual({ type: "hyperplane-lab:private" });
  expect(JSON.stringify(await page.evaluate(() => heard))).not.toContain("salary");
});

test("the example course page", async ({ page, examples }) => {
  await page.goto(`${examples}course-page.html`);
  await expect(page.locator("body > p output")).toHaveText("0");
  await page.getByRole("slider", { name: "Cluster overlap" }).press("End");
  await expect(page.locator("body > p output")).toHaveText(/^\d\d$/);

  await page.mouse.move(500, 450);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(200);
  await expect(
    page.frameLocator("iframe").getByRole("slider", { name: "Penalty C" }),
  ).toBeVisible();
});

test("the example reveal.js deck", async ({ page, examples }) => {
  await page.goto(`${examples}slides.html`);
  await page.waitForFunction(() => Reveal.isReady());
  const slide = page.frameLocator("iframe");
  for (const step of ["next", "prev"]) {
    await page.evaluate((move) => Reveal[move](), step);
    await expect(slide.getByText("94 points", { exact: true })).toBeVisible();
    await page.evaluate(() => Reveal.slide(2));
    await expect(page.locator("iframe")).not.toHaveAttribute("src", /index\.html/);
  }
});
