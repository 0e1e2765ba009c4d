import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { sourcePlugins } from "./plugins/index.ts";
import { notices } from "./plugins/notices.ts";
import { announce, isMain, root } from "./shell.ts";
import { installCompiler } from "./toolchain.ts";

/** Bundles the library and the command with all that they import, so installing fetches nothing. */
export async function buildLibrary(outDir = join(root, "lib")): Promise<void> {
  announce("Bundling the library and the command");
  const credits = notices(await installCompiler());
  // Built apart, so that the library is one file with nothing of Node's in it.
  const entries = { index: "web/index.ts", cli: "web/cli/main.ts" };
  for (const [name, input] of Object.entries(entries)) {
    await build({
      root,
      configFile: false,
      logLevel: "warn",
      plugins: [...sourcePlugins(), credits.collect(), credits.write()],
      ssr: { noExternal: true, target: name === "cli" ? "node" : "webworker" },
      build: {
        ssr: input,
        outDir,
        emptyOutDir: false,
        target: "es2022",
        rolldownOptions: { output: { entryFileNames: `${name}.js`, codeSplitting: false } },
      },
    });
  }
  chmodSync(join(outDir, "cli.js"), 0o755);
}

if (isMain(import.meta.url)) await buildLibrary(process.argv[2] && resolve(process.argv[2]));
