import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { root } from "../shell.ts";

const folder = normalizePath(join(root, "node_modules/@mori2003/jsimgui/build"));

/**
 * jsimgui picks one of four WASM loaders at run time, and ships only three of those names.
 * `virtual:imgui-loader` is the smallest, and the imports that would bundle the others are cut out.
 */
export function imgui(): Plugin {
  return {
    name: "imgui",
    resolveId: (id) => (id === "virtual:imgui-loader" ? `${folder}/loader.js` : null),
    transform: {
      filter: { id: /\/jsimgui\/build\/(imgui|loader)\.js$/ },
      handler: (code) => ({
        // The loader holds its WASM inline, so it has no use for its own address.
        code: code.replace(/await import\([^)]*\)/g, "null").replace("import.meta.url", '""'),
        map: null,
      }),
    },
  };
}
