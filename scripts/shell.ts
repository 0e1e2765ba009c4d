import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Progress goes to stderr, because `npm pack` prints its own result on stdout. */
export function announce(step: string): void {
  console.error(`\n▸ ${step}`);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a command in the project's root, with the programs of `prefix` first on PATH. */
export function execute([program = "", ...args]: string[], prefix?: string): void {
  const PATH = [...(prefix ? [join(prefix, "bin")] : []), process.env.PATH].join(delimiter);
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, PATH },
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) fail(`${program} failed: ${error?.message ?? `exit status ${status}`}`);
}

export function isMain(url: string): boolean {
  return process.argv[1] === fileURLToPath(url);
}
