import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** The built command, with the built site beside its folder. */
export const command = process.env.COMMAND ?? "lib/cli.js";

export function invoke(...args) {
  return spawnSync(process.execPath, [command, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

export function jsonOf(...args) {
  const { status, stdout, stderr } = invoke(...args, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** The message of a run that must fail, with status 1 and in one line. */
export function refusal(...args) {
  const { status, stdout, stderr } = invoke(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^hyperplane-lab: .+\n$/);
  return stderr;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hyperplane-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(content, name = "data.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
