// Runs the library in Chromium.

import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumFlags, findChromium } from "../../scripts/chromium.ts";
import type { Answer } from "./contests.ts";
import { libraryFile } from "./library.ts";

const page = `<script type="module">
  import * as library from "./library.js";
  import { timeFit } from "./timing.js";
  let x, y;
  window.load = async (rows) => {
    const values = new Float64Array(await (await fetch("data")).arrayBuffer());
    [y, x] = [values.subarray(0, rows), values.subarray(rows)];
  };
  window.time = (options) => timeFit(library, x, y, options);
</script>`;

export async function openBrowser(dataFile: string) {
  const files = new Map([
    ["/library.js", libraryFile],
    ["/timing.js", fileURLToPath(new URL("timing.js", import.meta.url))],
    ["/data", dataFile],
  ]);
  const server = createServer(({ url = "" }, response) => {
    const file = files.get(url);
    response.writeHead(200, {
      "Content-Type": file ? "text/javascript" : "text/html",
      "Cache-Control": "no-store",
      // Only an isolated page gets a clock finer than 0.1 ms.
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    if (file) createReadStream(file).pipe(response);
    else response.end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
  const tab = await browser.newPage();
  await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return {
    chromium: browser,
    load: (rows: number) => tab.evaluate(`load(${rows})`),
    time: (options: object) => tab.evaluate<Answer>(`time(${JSON.stringify(options)})`),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export type Browser = Awaited<ReturnType<typeof openBrowser>>;
