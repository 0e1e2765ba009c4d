import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { root } from "../shell.ts";

const output = join(root, "build/wasm/cpp/wasm");

/**
 * `virtual:core-glue` is Emscripten's loader, and `virtual:core-wasm` the module as gzipped base64.
 * Sandboxed frames and file:// cannot fetch, so the module travels inside the script.
 */
export function core(): Plugin {
  return {
    name: "core",
    resolveId(id) {
      if (id === "virtual:core-glue") return join(output, "core.js");
      return id === "virtual:core-wasm" ? `\0${id}` : null;
    },
    load(id) {
      if (id !== "\0virtual:core-wasm") return null;
      const packed = gzipSync(readFileSync(join(output, "core.wasm")), { level: 9 });
      return `export default "${packed.toString("base64")}";`;
    },
  };
}
