import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const siteFolder = process.env.SITE ?? "dist";

/** A plain static server on loopback, with no special headers. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

export const test = base.extend({
  /** The site's address. It is under a sub-path, as on a course's server. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(siteFolder, { dev: true });
      const server = await serve((request, response) => {
        if (!request.url.startsWith("/course/lab/")) return response.writeHead(404).end();
        request.url = request.url.slice("/course/lab".length);
        files(request, response);
      });
      await use(`${server.url}course/lab/`);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on a console error, an uncaught error or a request that leaves loopback. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (event) => faults.push(String(event.error().stack)));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) {
          faults.push(`request to ${request.url()}`);
        }
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the playground on a link, and waits for its first result. */
  open: async ({ page, site }, use) => {
    await use(async (link = "v=1") => {
      await page.goto("about:blank");
      await page.goto(`${site}index.html#${link}`);
      await page.evaluate(() => document.querySelector("hyperplane-lab").ready);
    });
  },
});

export const resultOf = (page) =>
  page.evaluate(() => document.querySelector("hyperplane-lab").result);
export const linkOf = (page) => page.evaluate(() => document.querySelector("hyperplane-lab").link);

export { expect };
