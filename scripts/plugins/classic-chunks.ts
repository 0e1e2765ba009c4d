import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify, type Plugin, type Rolldown, transformWithOxc } from "vite";
import { root } from "../shell.ts";

async function loaderSource(): Promise<string> {
  const file = join(root, "web/site/chunk-loader.ts");
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
  return (await minify("loader.js", code.replace("export function", "function"))).code;
}

/**
 * Sandboxed frames and file:// refuse module scripts, so each CommonJS chunk becomes a classic
 * script that registers itself with web/site/chunk-loader.ts. The entry carries its static imports.
 */
export function classicChunks(): Plugin {
  return {
    name: "classic-chunks",
    enforce: "post",
    async generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find((chunk) => chunk.isEntry) ?? this.error("The site has no entry.");
      const importsOf = (chunk: Rolldown.OutputChunk) =>
        chunks.filter((other) => chunk.imports.includes(other.fileName));
      const withImports = (first: Rolldown.OutputChunk) => {
        const found = new Set([first]);
        for (const chunk of found) for (const other of importsOf(chunk)) found.add(other);
        return [...found];
      };
      const needs = Object.fromEntries(
        chunks.map((chunk) => [chunk.fileName, withImports(chunk).map((c) => c.fileName)]),
      );

      for (const chunk of chunks) {
        const slot = `(self.hyperplaneLabChunks??={})[${JSON.stringify(chunk.fileName)}]`;
        chunk.code = `${slot}??=function(require,exports,module){"use strict";${chunk.code}\n};\n`;
      }
      const initial = withImports(entry);
      const start = `(${await loaderSource()})(${JSON.stringify(entry.fileName)},${JSON.stringify(needs)});`;
      entry.code = initial.map((chunk) => chunk.code).join("") + start;
      for (const chunk of initial.slice(1)) delete bundle[chunk.fileName];
    },
  };
}
