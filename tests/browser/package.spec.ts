import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { expect, resultOf, serve, test } from "./support/lab.ts";

// The packed tarball, installed outside the checkout with no registry and no build.

let project: string;
const inProject = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8" });
const command = () => join(project, "node_modules/.bin/hyperplane-lab");

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "hyperplane-package-"));
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", project], {
    stdio: "ignore",
  });
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  inProject("npm", "install", "--offline", `./${tarball}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the library imports, with types that need no other package", () => {
  const program = `
    import { fit, run, type Fit } from "hyperplane-lab";
    const svm: Fit = await fit([[0], [2]], [-1, 1], { solver: "svm", C: Infinity });
    // @ts-expect-error
    const refused = () => fit([[0]], [1], { solver: "forest" });
    console.log(JSON.stringify([svm.w[0], svm.b, (await run("v=1")).rows]));`;
  writeFileSync(join(project, "program.ts"), program);
  inProject(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "program.ts",
  );
  const [w, b, rows] = JSON.parse(inProject(process.execPath, "program.js"));
  expect([w, b, rows]).toEqual([expect.closeTo(1, 9), expect.closeTo(-1, 9), 94]);
});

test("the library runs in a browser", async ({ page }) => {
  writeFileSync(join(project, "index.html"), '<link rel="icon" href="data:,">');
  const server = await serve(sirv(project, { dev: true }));
  await page.goto(server.url);
  const rows = await page.evaluate(
    'import("./node_modules/hyperplane-lab/lib/index.js").then((lab) => lab.run("v=1")).then((r) => r.rows)',
  );
  server.close();
  expect(rows).toBe(94);
});

test("run and copy", async ({ page }) => {
  const printed = JSON.parse(inProject(command(), "run", "v=1&overlap=0.3", "--json"));
  inProject(command(), "copy", "site");
  expect(readdirSync(join(project, "site"))).toContain("NOTICES.txt");
  await page.goto(`file://${project}/site/index.html#v=1&overlap=0.3`);
  await expect.poll(async () => JSON.parse(JSON.stringify(await resultOf(page)))).toEqual(printed);
});

test("serve", async ({ page }) => {
  const server = spawn(command(), ["serve"], { cwd: project });
  try {
    const [announcement] = await once(server.stdout, "data");
    await page.goto(String(announcement).match(/http:\/\/\S+/)[0]);
    await expect(page.getByText("94 points", { exact: true })).toBeVisible();
  } finally {
    server.kill();
  }
});
