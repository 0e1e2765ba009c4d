import { existsSync } from "node:fs";
import { join } from "node:path";
import { execute, root, withPrograms } from "./shell.ts";
import { installCompiler } from "./toolchain.ts";

const flavours = {
  wasm: ["emcmake", "cmake"],
  // Never built: clang-tidy reads its commands, and cannot use another compiler's precompiled header.
  tidy: ["emcmake", "cmake", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"],
  sanitized: ["cmake", "-DHYPERPLANE_SANITIZE=ON", "-DCMAKE_BUILD_TYPE=None"],
};

export type Flavour = keyof typeof flavours;

/** Configures build/<flavour> if it is new. `env` finds the toolchain's programs. */
export async function configure(flavour: Flavour) {
  const prefix = await installCompiler();
  const env = withPrograms(prefix);
  const folder = join("build", flavour);
  // A build finds new and moved files by itself, and the tidy flavour has none.
  if (flavour === "tidy" || !existsSync(join(root, folder, "build.ninja"))) {
    const options = ["-S", ".", "-B", folder, "-G", "Ninja", `-DHYPERPLANE_TOOLCHAIN=${prefix}`];
    execute([...flavours[flavour], ...options], env);
  }
  return { folder, prefix, env };
}
