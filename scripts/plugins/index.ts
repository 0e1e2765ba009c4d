import type { Plugin } from "vite";
import { core } from "./core.ts";
import { datasets } from "./datasets.ts";
import { fonts } from "./fonts.ts";
import { imgui } from "./imgui.ts";

/** What web/ needs in order to be imported: by the site, its workers, the library and the tests. */
export function sourcePlugins(): Plugin[] {
  return [core(), datasets(), fonts(), imgui()];
}
