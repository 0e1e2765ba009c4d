import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "./arguments.ts";

/** The built site, which lies beside the folder of the bundled command. */
export function siteFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), "../../dist");
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new UsageError(`The site is not built: ${folder} has no index.html. Run npm run build.`);
}
