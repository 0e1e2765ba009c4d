import { existsSync } from "node:fs";
import { join } from "node:path";
import { execute, root } from "./shell.ts";
import { installCompiler } from "./toolchain.ts";

const flavours = {
  wasm: ["emcmake", "cmake"],
  sanitized: ["cmake", "-DHYPERPLANE_SANITIZE=ON", "-DCMAKE_BUILD_TYPE=None"],
};

export type Flavour = keyof typeof flavours;

/** Configures build/<flavour> if it is new. Returns the folder and the toolchain's prefix. */
export async function configure(flavour: Flavour): Promise<{ folder: string; prefix: string }> {
  const prefix = await installCompiler();
  const folder = join("build", flavour);
  if (!existsSync(join(root, folder, "build.ninja"))) {
    const options = ["-S", ".", "-B", folder, "-G", "Ninja", `-DHYPERPLANE_TOOLCHAIN=${prefix}`];
    execute([...flavours[flavour], ...options], prefix);
  }
  return { folder, prefix };
}
