import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { configure } from "./cmake.ts";
import { announce, execute, root, withPrograms } from "./shell.ts";
import { installEnvironment } from "./toolchain.ts";

announce("Biome");
execute(["biome", "check", "--error-on-warnings"]);

announce("tsc");
execute(["tsc"]);

const linters = await installEnvironment("linters", "scripts/lint-environment.yml");
const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
const files = execFileSync("git", listing, { cwd: root, encoding: "utf8" }).trim().split("\n");

announce("clang-format");
execute(["clang-format", "--dry-run", "--Werror", ...files], withPrograms(linters));

// The WebAssembly build is the one that compiles every file, the binding included.
announce("clang-tidy");
const { folder, prefix, env } = await configure("tidy");
const ask = (program: string, ...args: string[]) =>
  execFileSync(program, args, { env, encoding: "utf8" }).trim();
// The compile commands leave out what em++ tells clang, and where clang keeps its own headers.
const extraFlags = [
  ...ask("em++", "--cflags", "-msimd128", "-msse4.2").split(/\s+/),
  `-resource-dir=${ask("clang", "-print-resource-dir")}`,
].map((flag) => `-extra-arg=${flag}`);
const tidy = ["run-clang-tidy", "-quiet", "-j", String(availableParallelism()), "-p", folder];
execute([...tidy, ...extraFlags], withPrograms(linters, prefix));
