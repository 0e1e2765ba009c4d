import { fail, findOnPath } from "./shell.ts";

/** WebGL in software, and none of the browser's own background requests. */
export const chromiumFlags = ["--enable-unsafe-swiftshader", "--disable-background-networking"];

export function findChromium(): string {
  return (
    process.env.CHROMIUM ??
    findOnPath("chromium", "chromium-browser", "google-chrome") ??
    fail(
      "The browser tests need Chromium. Install it (Debian: apt install chromium), " +
        "or set CHROMIUM to the path of Chromium or Chrome.",
    )
  );
}
