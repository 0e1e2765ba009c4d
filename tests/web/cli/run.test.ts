import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { invoke, jsonOf, refusal, scratchFile } from "./support.ts";

const link = "v=1&data=five-points&solvers=batch-perceptron&start=1,-1,0&rate=0.5";

test("run prints a link's result, as JSON or as a table", () => {
  const fits = [{ w: [-2.5, 3.5], b: -0.5, iterations: 8 }];
  expect(jsonOf("run", link)).toMatchObject({ rows: 5, positiveRows: 3, fits });
  expect(invoke("run", link).stdout).toMatch(/Batch perceptron +−2.5x₁ \+ 3.5x₂ − 0.5 = 0/);
});

test("run opens a saved experiment", () => {
  expect(jsonOf("run", scratchFile(`${link}\n`, "saved.hyperplane"))).toEqual(jsonOf("run", link));
  expect(refusal("run", scratchFile("", "empty.hyperplane"))).toContain("experiment");
});

test("run repeats", () => {
  const args = ["run", "overlap=-0.5&solvers=svm&C=Infinity", "--repeat", "20"];
  const solvers = [{ solver: "svm", failureRate: 0 }];
  expect(jsonOf(...args)).toMatchObject({ repeats: 20, solvers });
  expect(invoke(...args).stdout).toMatch(/SVM +0% +0% to 16.11%/);
});

test("long output is whole in a pipe", () => {
  expect(jsonOf("run", "positives=100000&solvers=svm").fits[0].multipliers).toHaveLength(100_040);
});

test("--help and --version", () => {
  expect(invoke("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--threshold"),
  });
  expect(invoke("--version").stdout).toBe(`${version}\n`);
});

test.each([
  ["walk", "“walk” is not a command"],
  ["run", "needs a LINK"],
  ["run v=1 v=2", "no use for “v=2”"],
  ["run overlap=x", "overlap must be"],
  ["run absent.hyperplane", "There is no file"],
  ["run v=1 --repeat 0", "--repeat must be a whole number"],
  ["run v=1 --repeat --json", "--repeat needs a value"],
  ["run v=1 --rate 1", "Put it in the link"],
  ["serve --port 70000", "--port must be"],
])("refuses %s", (line, cause) => {
  expect(refusal(...line.split(" "))).toContain(cause);
});
