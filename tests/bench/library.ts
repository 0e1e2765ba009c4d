import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.ts";

export type Library = typeof import("../../web/index.ts");

/** HYPERPLANE_LIBRARY names another build, to compare it with this one. */
export const libraryFile = resolve(process.env.HYPERPLANE_LIBRARY ?? join(root, "lib/index.js"));

let copies = 0;

/** The built library, with a WebAssembly instance of its own. */
export function loadLibrary(): Promise<Library> {
  return import(`${pathToFileURL(libraryFile)}?copy=${copies++}`);
}
