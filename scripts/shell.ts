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

/** An environment that finds the programs of these conda prefixes first. */
export function withPrograms(...prefixes: string[]): NodeJS.ProcessEnv {
  const folders = prefixes.map((prefix) => join(prefix, "bin"));
  return { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/** Runs a command in the project's root, and exits if it fails. */
export function execute([program = "", ...args]: string[], env = process.env): void {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) fail(`${program} failed: ${error?.message ?? `exit status ${status}`}`);
}

export function isMain(url: string): boolean {
  return process.argv[1] === fileURLToPath(url);
}
