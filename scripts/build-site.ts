import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { classicChunks } from "./plugins/classic-chunks.ts";
import { sourcePlugins } from "./plugins/index.ts";
import { leanThree } from "./plugins/lean-three.ts";
import { notices } from "./plugins/notices.ts";
import { announce, isMain, root } from "./shell.ts";
import { installCompiler } from "./toolchain.ts";

export async function buildSite(outDir = join(root, "dist")): Promise<void> {
  announce("Bundling the site");
  const credits = notices(await installCompiler());
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    base: "./",
    plugins: [...sourcePlugins(), leanThree(), credits.collect(), credits.write(), classicChunks()],
    worker: { format: "iife", plugins: () => [...sourcePlugins(), credits.collect()] },
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2022",
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: join(root, "web/site/main.ts"),
        // Only Vite's preload helper reads it, and with preloading off it has nothing to resolve.
        transform: { define: { "import.meta": "{}" } },
        output: {
          format: "cjs",
          dynamicImportInCjs: false,
          entryFileNames: "hyperplane-lab.js",
          chunkFileNames: "[name]-[hash].js",
        },
      },
    },
  });
  copyFileSync(join(root, "index.html"), join(outDir, "index.html"));
}

if (isMain(import.meta.url)) await buildSite(process.argv[2] && resolve(process.argv[2]));
