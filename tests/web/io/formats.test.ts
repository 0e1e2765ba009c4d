import { describe, expect, test } from "vitest";
import { load, refusal } from "./support.ts";
import { workbook } from "./workbook.ts";

describe("LIBSVM", () => {
  test("fills in zeros, and passes over comments and query ids", async () => {
    const loaded = await load(
      "Saved at 10:30\n# a comment\n+1 1:0.5 3:2 # first\n-1 qid:7 2:-1e2\n1\n",
    );
    expect(loaded).toMatchObject({
      x: [0.5, 0, 2, 0, -100, 0, 0, 0, 0],
      y: [1, -1, 1],
      features: ["x1", "x2", "x3"],
      positive: "1",
    });
  });

  test("takes indices from 0", async () => {
    expect((await load("0 0:1 1:2\n1 1:3\n")).x).toEqual([1, 2, 0, 3]);
  });

  test("skips rows with a bad value, a bad pair or a repeated index", async () => {
    const { report } = await load("1 1:1\n0 1:2\n1 1:x\n1 1:1 2\n0 1:1 1:2\n0 1:3\n");
    expect(report.skipped.first.map(({ line }) => line)).toEqual([3, 4, 5]);
  });

  test("refuses several labels, and an index past the limit", async () => {
    expect(await refusal("1,2 1:1\n3 1:2\n")).toContain("Line 1 has several labels");
    expect(await refusal("1 1:1\n0 999999999:2\n")).toContain("999,999,999 features");
  });

  test("is not a CSV with times in it", async () => {
    expect((await load("1.5,a,2024-01-01 10:30\n2.5,b,2024-01-01 10:30\n")).x).toEqual([1.5, 2.5]);
  });
});

describe("ARFF", () => {
  const head = `% A comment
@RELATION trees
@attribute 'leaf length' NUMERIC
@attribute kind {'red oak', elm} % the class
@attribute note string
@attribute storeys integer
@DATA
`;

  test("takes the last nominal attribute as the label", async () => {
    const loaded = await load(
      `${head}1.5,'red oak','a, b',1\n%\n2,elm,'it\\'s',2 % tall\n?,elm,x,1\n`,
    );
    expect(loaded).toMatchObject({
      x: [1.5, 1, 2, 2],
      features: ["leaf length", "storeys"],
      positive: "red oak",
      report: { skipped: { first: [{ line: 11 }] } },
    });
  });

  test("reads sparse rows, where an omitted class is the first", async () => {
    const loaded = await load(`${head}{0 4, 2 x}\n{1 elm, 2 x, 3 7}\n`);
    expect(loaded).toMatchObject({ x: [4, 0, 0, 7], y: [1, -1] });
  });

  test("refuses what it cannot honour", async () => {
    expect(await refusal(`${head}1,elm,x,1,{5}\n`)).toContain("Line 8 gives its row a weight");
    expect(await refusal(head.replace("@DATA", ""))).toContain("no @data");
  });
});

describe("xlsx", () => {
  const data = [
    ["Survey"],
    [],
    [null, "length", "mass", "ripe"],
    [null, 1.234, "7.5", true],
    [null, 0.1 + 0.2, 3, false],
    [null, null, 3, false],
  ];
  const file = workbook({
    About: [["Version", 2]],
    Data: data,
    Other: [
      [1, "a"],
      [2, "b"],
    ],
  });

  test("prefers a visible sheet to a hidden one", async () => {
    const { dialect } = await load(workbook({ Old: data, New: data }, ["Old"]));
    expect(dialect.sheet).toBe("New");
  });

  test("finds the sheet and the table, and numbers rows as Excel does", async () => {
    expect(await load(file)).toMatchObject({
      x: [1.234, 7.5, 0.1 + 0.2, 3],
      y: [1, -1],
      dialect: { sheet: "Data" },
      report: { skipped: { first: [{ line: 6 }] } },
    });
  });

  test("reads the sheet that is asked for", async () => {
    expect((await load(file, { sheet: "other" })).x).toEqual([1, 2]);
    expect(await refusal(file, { sheet: "x" })).toContain("About, Data, Other");
  });

  test("says when it is cut off", async () => {
    expect(await refusal(file.slice(0, 300))).toContain("damaged or cut off");
  });
});
