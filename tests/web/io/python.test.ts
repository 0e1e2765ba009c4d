import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { solverNames } from "../../../web/experiment/solvers.ts";
import { pointsCsv } from "../../../web/io/export/points-csv.ts";
import { pythonScript } from "../../../web/io/export/python.ts";
import { awkward, solve } from "./solve.ts";

const all = `solvers=${solverNames}`;
const links = [
  "v=1",
  `${all}&overlap=0.4&iterations=30`,
  `${all}&overlap=-0.1&C=Infinity&threshold=best&start=zero`,
  `${all}&overlap=0.5&C=Infinity&threshold=gaussian&shuffle=true&decay=0.2&seed=4294967295`,
  `${all}&data=gaussians&test=0.3&standardize=true&threshold=mean&C=1000&plane=1,2,3,4`,
  `${all}&data=rings&dimensions=2&lift=radius&threshold=best&overlap=0.4&rate=0.01`,
  `${all}&data=xor&dimensions=2&lift=product&start=1,-1,0.5,2&standardize=true&C=0.01`,
  `${all}&data=five-points&start=1,1,0&rate=0.01`,
  `${all}&data=penguins&measurements=4&rate=0.5`,
  `${all}&data=iris&measurements=4&shuffle=true&rate=0.001`,
  `${all}&positives=5000&negatives=900&overlap=0.4&iterations=3&test=0.1&shuffle=true`,
];

// One interpreter runs every script, because importing scikit-learn takes longer than they do.
const runner = `
import contextlib, io, json, runpy, sys
def outcome(path):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        names = runpy.run_path(path)
    planes = {name: a.tolist() for name, a in names["planes"].items()}
    return dict(planes=planes, printed=printed.getvalue(), title=names.get("title"), features=names["features"])
json.dump([outcome(path) for path in sys.argv[1:]], sys.stdout)
`;

describe.skipIf(!process.env.PYTHON)("the Python script (needs PYTHON)", () => {
  let folder = "";
  const solutions = [];
  let outcomes = [];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "hyperplane-python-"));
    for (const link of links) solutions.push(await solve(link));
    solutions.push(await solve("v=1", awkward));
    const paths = solutions.map(({ experiment, result, scored }, index) => {
      const csv = [...pointsCsv(scored)].map(({ text }) => text).join("");
      writeFileSync(join(folder, `${index}.csv`), csv);
      const path = join(folder, `${index}.py`);
      writeFileSync(path, pythonScript(experiment, result, scored, `${index}.csv`));
      return path;
    });
    const run = spawnSync(process.env.PYTHON, ["-c", runner, ...paths], { encoding: "utf8" });
    expect(run.stderr).toBe("");
    outcomes = JSON.parse(run.stdout);
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(links.map((link, index) => [link.replace(all, "all"), index]))(
    "agrees on %s",
    (_, index) => {
      const { planes, printed } = outcomes[index];
      for (const { solver, w, b, errors } of solutions[index].result.fits) {
        const ours = [...w, b];
        const distance = Math.hypot(...ours.map((value, at) => value - planes[solver][at]));
        // SVC keeps its kernel in single precision.
        const tolerance = solver === "svm" ? 1e-4 : 1e-7;
        expect.soft(distance, solver).toBeLessThanOrEqual(tolerance * Math.hypot(...ours));
        expect.soft(printed).toMatch(new RegExp(`^${solver}: .*, ${errors} errors`, "m"));
      }
    },
  );

  test("keeps users' text as text", () => {
    expect(outcomes.at(-1)).toMatchObject({
      title: awkward.title,
      features: awkward.points.features,
    });
  });
});
