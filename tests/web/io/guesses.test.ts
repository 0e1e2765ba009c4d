import { expect, test } from "vitest";
import { load, refusal } from "./support.ts";

const makers = {
  real: (row) => row * 1.37 + 0.01,
  two: (row) => row % 2,
  floatLabel: (row) => (row % 2).toFixed(1),
  three: (row) => "abc"[row % 3],
  count: (row) => row + 1,
  scattered: (row) => (row * 7) % 31,
  sparse: (row) => (row === 3 ? 1.5 : ""),
  name: (row) => `person ${row}`,
};

function table(columns) {
  const kinds = Object.values(columns);
  const rows = Array.from({ length: 30 }, (_, row) => kinds.map((kind) => makers[kind](row)));
  return [Object.keys(columns), ...rows].join("\n");
}

test.each([
  [{ Class: "three", a: "real", b: "two" }, "Class", ["a", "b"]],
  [{ a: "two", b: "three", c: "real" }, "b", ["a", "c"]],
  [{ y: "two", a: "real", b: "two" }, "y", ["a", "b"]],
  [{ x: "real", y: "real", group: "two" }, "group", ["x", "y"]],
  [{ "": "scattered", a: "real", b: "two" }, "b", ["a"]],
  [{ b: "two", a: "real", "": "scattered" }, "b", ["a"]],
  [{ Date: "scattered", a: "real", b: "two" }, "b", ["a"]],
  [{ hours: "count", passed: "two" }, "passed", ["hours"]],
  [{ n: "count", a: "real", b: "two" }, "b", ["a"]],
  [{ a: "real", PatientId: "scattered", b: "two" }, "b", ["a"]],
  [{ NO: "scattered", a: "real", b: "two" }, "b", ["NO", "a"]],
  [{ x1: "count", acid: "scattered", b: "two" }, "b", ["x1", "acid"]],
])("%o has the label %s and the features %o", async (columns, label, features) => {
  expect(await load(table(columns))).toMatchObject({ label, features });
});

test("says why each unused column is left out", async () => {
  const { unused } = await load(
    table({ n: "count", who: "name", a: "real", b: "sparse", c: "two" }),
  );
  expect(unused).toEqual([
    { name: "n", reason: "rowNumber" },
    { name: "who", reason: "text" },
    { name: "b", reason: "empty" },
  ]);
});

test("asks for the label when no column looks like one", async () => {
  expect(await refusal(table({ a: "real", b: "scattered" }))).toContain(
    "No column looks like a label",
  );
});

test("the positive class sorts last, and numbers sort as numbers", async () => {
  expect(await load("0.5,10\n1.5,9\n2.5,10.0\n")).toMatchObject({ positive: "10", y: [1, -1, 1] });
  expect((await load("0.5,Yes\n1.5,no\n2.5,no\n")).positive).toBe("Yes");
});

test("rows of other classes are counted apart from incomplete ones", async () => {
  const text = "a,label\n1.5,p\n2,q\n3,r\nNA,r\nNA,q\n";
  const pair = await load(text, {}, { positive: 0, negative: 1 });
  expect(pair.report).toMatchObject({ rows: 2, otherRows: 2, skipped: { count: 1 } });
  const rest = await load(text, {}, { positive: 0 });
  expect(rest.report).toMatchObject({ rows: 3, otherRows: 0, skipped: { count: 2 } });
});

test("pandas' numbered header is no row", async () => {
  const text = table({ 0: "real", 1: "scattered", 2: "two" });
  expect(await load(text)).toMatchObject({ features: ["0", "1"], report: { rows: 30 } });
});

test.each([
  [{ 2019: "real", 2020: "scattered", outcome: "two" }, ["2019", "2020"]],
  [{ 2020: "real", age: "real", passed: "two" }, ["2020", "age"]],
  [{ 0: "real", 1: "floatLabel" }, ["0"]],
])("the header %o is no row, though it has numbers", async (columns, features) => {
  expect(await load(table(columns))).toMatchObject({ features, report: { rows: 30 } });
});

test("a first row that is alone in its class is still data", async () => {
  const rows = table({ a: "real", b: "scattered", c: "three" }).replace("a,b,c", "3.5,7,d");
  expect((await load(rows)).report.rows).toBe(31);
});
