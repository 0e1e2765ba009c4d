import { configure } from "./cmake.ts";
import { announce, execute, isMain } from "./shell.ts";

export async function buildCore(): Promise<void> {
  const { folder, prefix } = await configure("wasm");
  announce("Compiling the C++ core to WebAssembly");
  execute(["cmake", "--build", folder, "--target", "core"], prefix);
}

if (isMain(import.meta.url)) await buildCore();
