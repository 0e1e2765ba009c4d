import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { announce, execute, fail, findOnPath, root } from "./shell.ts";

const home = resolve(process.env.HYPERPLANE_TOOLCHAIN ?? join(root, ".toolchain"));

const micromambaRelease =
  process.env.HYPERPLANE_MICROMAMBA_URL ??
  "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0";

const micromambaBuilds: Record<string, string> = {
  "linux-x64": "linux-64",
  "linux-arm64": "linux-aarch64",
  "darwin-x64": "osx-64",
  "darwin-arm64": "osx-arm64",
};

async function fetchMicromamba(): Promise<string> {
  const program = join(home, "micromamba");
  if (existsSync(program)) return program;
  const build = micromambaBuilds[`${process.platform}-${process.arch}`];
  if (!build) fail("Building needs Linux or macOS. On Windows, use WSL.");
  const url = `${micromambaRelease}/micromamba-${build}`;
  announce(`Fetching ${url}`);
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) fail(`Could not fetch ${url}. Put micromamba, mamba or conda on PATH.`);
  mkdirSync(home, { recursive: true });
  writeFileSync(program, Buffer.from(await response.arrayBuffer()), { mode: 0o755 });
  return program;
}

/** Installs the conda environment that `file` describes, unless it is current. Returns its prefix. */
export async function installEnvironment(name: string, file: string): Promise<string> {
  const prefix = join(home, name);
  const stamp = join(prefix, "installed.yml");
  const wanted = readFileSync(resolve(root, file), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return prefix;

  const installer = findOnPath("micromamba", "mamba", "conda") ?? (await fetchMicromamba());
  announce(`Installing ${file} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  execute([installer, "env", "create", "--yes", "--prefix", prefix, "--file", file]);
  writeFileSync(stamp, wanted);
  return prefix;
}

export const installCompiler = () => installEnvironment("compiler", "environment.yml");
