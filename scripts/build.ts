import { join } from "node:path";
import { checkEmbedBudget } from "./budget.ts";
import { buildCore } from "./build-core.ts";
import { buildLibrary } from "./build-library.ts";
import { buildSite } from "./build-site.ts";
import { execute, root } from "./shell.ts";

await buildCore();
await buildSite();
checkEmbedBudget(join(root, "dist"));
await buildLibrary();
execute(["tsc", "--project", "tsconfig.library.json"]);
