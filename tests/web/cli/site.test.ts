import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { command, invoke, refusal, scratchFile, scratchFolder } from "./support.ts";

const page = readFileSync(join(command, "../../dist/index.html"), "utf8");

test("serve gives the site on loopback, and names a port that is taken", async () => {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [output] = await once(server.stdout, "data");
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(output);

  expect(await (await fetch(address)).text()).toBe(page);
  expect((await fetch(`${address}absent.js`)).status).toBe(404);
  expect(refusal("serve", "--port", port)).toContain(`Port ${port} is already in use`);
});

test("copy adds the site beside other files, and can be repeated", () => {
  const notes = scratchFile("mine", "notes.txt");
  const folder = dirname(notes);
  expect([invoke("copy", folder).status, invoke("copy", folder).status]).toEqual([0, 0]);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe(page);
  expect(readFileSync(notes, "utf8")).toBe("mine");
});

test("copy replaces what an earlier release copied", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "old");
  writeFileSync(join(folder, ".hyperplane-lab"), createHash("sha256").update("old").digest("hex"));
  expect(invoke("copy", folder).status).toBe(0);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe(page);
});

test("copy writes nothing where it would replace someone's file", () => {
  const own = scratchFile("my course", "index.html");
  expect(refusal("copy", dirname(own))).toContain("has its own index.html");
  expect(refusal("copy", own)).toContain("is not a folder");
  expect(readdirSync(dirname(own))).toEqual(["index.html"]);
  expect(readFileSync(own, "utf8")).toBe("my course");
});
