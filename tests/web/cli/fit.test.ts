import { expect, test } from "vitest";
import { invoke, jsonOf, refusal, scratchFile } from "./support.ts";

const five = "a,b,side\n1,2,1\n2,3,1\n3,3,1\n2,1,-1\n3,2,-1\n";
const three = "class,a,b,c\np,1,2.5,3\nq,2,1,4\nr,3,5,1\np,NA,1,1\nr,NA,1,1\nq,4,4,4\n";

test("takes the link's settings as options, negative numbers included", () => {
  const options = "--solvers batch-perceptron --start -1,1,0 --rate=0.5 --positive -1".split(" ");
  expect(jsonOf("fit", scratchFile(five), ...options)).toMatchObject({
    features: ["a", "b"],
    label: "side",
    positive: "-1",
    negative: "1",
    skipped: 0,
    fits: [{ w: [2.5, -3.5], b: 0.5, iterations: 8 }],
  });
});

test("a flag may stand alone or have a value", () => {
  const file = scratchFile(five);
  const alone = jsonOf("fit", "--standardize", file);
  expect(jsonOf("fit", file, "--standardize", "true")).toEqual(alone);
  expect(jsonOf("fit", file, "--standardize", "false")).not.toEqual(alone);
});

test("finds columns by name, number and range, and classes in any case", () => {
  const options = ["--label", "1", "--features", "C,2-3", "--positive", "P"];
  expect(jsonOf("fit", scratchFile(three), ...options)).toMatchObject({
    rows: 4,
    features: ["c", "a", "b"],
    negative: "not p",
    skipped: 2,
    skippedLines: [5, 6],
  });
});

test("the table says what was left out", () => {
  const options = ["--positive", "p", "--negative", "q", "--features", "a"];
  const { stdout } = invoke("fit", scratchFile(three), ...options);
  expect(stdout).toContain("1 incomplete row skipped\n  Line 5: “a” is missing");
  expect(stdout).toContain("2 columns left out: b (not chosen), c (not chosen)");
  expect(stdout).toContain("2 rows of other classes");
});

test("a file's text cannot control the terminal", () => {
  const file = scratchFile(five.replace("a", "\u001b[31ma\u009b").replace("side", "\u0007s"));
  const outputs = [
    invoke("fit", file).stdout,
    invoke("fit", file, "--json").stdout,
    refusal("fit", file, "--label", "absent"),
  ];
  for (const output of outputs) {
    expect(output).toContain("\\u001b[31ma\\u009b");
    expect(output.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});

test.each([
  [three, "", "3 classes: p (2), q (2), r (2). Choose one with --positive"],
  [three, "--positive z", "no class “z”"],
  [three, "--positive p --negative p", "must differ"],
  [five, "--features 1-9", "no column “1-9”"],
  [five, "--label side --features 2-3", "is the label"],
  [five, "--overlap 0.3", "--overlap is not an option of fit. That setting means nothing"],
  [five, "--C -1", "C must be"],
  [five, "--rate 1 --rate 2", "given twice"],
  [five, "--encoding klingon", "not a known encoding"],
  ["2,1,label\n1,2,p\n3,4,q\n", "--features 1", "Write 1-1 or 2-2"],
  ["a;label\n1,234;p\n5;q\n", "", "Use --decimal point or --decimal comma"],
  [Buffer.from("1,é\n2,e\n", "latin1"), "", "Use --encoding"],
])("names the cause of refusal %#", (content, options, cause) => {
  const args = options.split(" ").filter(Boolean);
  expect(refusal("fit", scratchFile(content), ...args)).toContain(cause);
});
