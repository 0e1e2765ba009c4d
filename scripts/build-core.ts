import { configure } from "./cmake.ts";
import { announce, execute, isMain } from "./shell.ts";

export async function buildCore(): Promise<void> {
  const { folder, env } = await configure("wasm");
  announce("Compiling the C++ core to WebAssembly");
  execute(["cmake", "--build", folder, "--target", "core"], env);
}

if (isMain(import.meta.url)) await buildCore();
