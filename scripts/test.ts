import { join } from "node:path";
import { findChromium } from "./chromium.ts";
import { configure, type Flavour } from "./cmake.ts";
import { announce, execute, fail, findOnPath } from "./shell.ts";
import { installEnvironment } from "./toolchain.ts";

async function testCpp(flavour: Flavour): Promise<void> {
  const { folder, env } = await configure(flavour);
  execute(["cmake", "--build", folder], env);
  execute(["ctest", "--test-dir", folder, "--output-on-failure", "--no-tests=error"], env);
}

const suites: Record<string, () => Promise<void>> = {
  wasm: () => testCpp("wasm"),
  async native() {
    if (process.env.CXX ?? findOnPath("c++", "g++", "clang++")) return testCpp("sanitized");
    const advice = "no native C++ compiler (Debian: apt install g++)";
    if (process.env.CI) fail(`The sanitizers cannot run: ${advice}.`);
    console.error(`Skipped: ${advice}.`);
  },
  async web() {
    const prefix = await installEnvironment("python", "tests/python/environment.yml");
    execute(["vitest", "run"], { ...process.env, PYTHON: join(prefix, "bin/python") });
  },
  browser: async () => execute(["playwright", "test"]),
};

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(suites);
// Before the long suites, so that a missing browser is known at once.
if (names.includes("browser")) findChromium();
for (const name of names) {
  const suite = suites[name] ?? fail(`The suites are ${Object.keys(suites).join(", ")}.`);
  announce(`Tests: ${name}`);
  await suite();
}
