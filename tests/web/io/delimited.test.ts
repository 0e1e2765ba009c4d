import { describe, expect, test } from "vitest";
import { load, refusal } from "./support.ts";

const rows = [
  ["length", "mass", "kind"],
  ["5.1", "3750", "oak"],
  ["-4.25", "820", "elm"],
  ["0.5", "12400", "oak"],
  ["7", "1005", "elm"],
];
const x = [5.1, 3750, -4.25, 820, 0.5, 12400, 7, 1005];
const y = [1, -1, 1, -1];
const write = (separator, spell = (cell) => cell, table = rows) =>
  table.map((row) => `${row.map(spell).join(separator)}\n`).join("");
const clean = write(",");
const body = write(",", undefined, rows.slice(1));
const withNotes = (separator, note) =>
  write(
    separator,
    undefined,
    rows.map((cells, row) => [row ? note(row) : "note", ...cells]),
  );
const grouped = (mark) => (cell) => cell.replace(/(\d)(\d{3})$/, `$1${mark}$2`);
const decimalComma = (cell) => cell.replace(".", ",");

describe("gives the same points as the clean file", () => {
  test.each(
    Object.entries({
      "Windows line ends": clean.replaceAll("\n", "\r\n"),
      "old Mac line ends": clean.replaceAll("\n", "\r"),
      "doubled line ends": clean.replaceAll("\n", "\r\r\n"),
      "mixed line ends with quotes": write(",", (cell) => `"${cell}"`).replace("\n", "\r\n"),
      "no last line end": clean.trim(),
      "a byte-order mark": `\ufeff${clean}`,
      tabs: write("\t"),
      "full-width commas": write("，"),
      bars: write("|"),
      "aligned spaces": write(" ", (cell) => cell.padStart(8)),
      "tabs doubled in one row": write("\t").replace("820\t", "820\t\t"),
      "semicolons and decimal commas": write(";", decimalComma),
      "spaces and decimal commas": write(" ", decimalComma),
      "quoted decimal commas": write(",", (cell) => `"${decimalComma(cell)}"`),
      "commas for thousands": write(",", (cell) => `"${grouped(",")(cell)}"`),
      "points for thousands": write(";", (cell) => grouped(".")(decimalComma(cell))),
      "narrow spaces for thousands": write("\t", grouped("\u202f")),
      "a space after each comma": write(", ", (cell) => (/^[a-z]/.test(cell) ? `"${cell}"` : cell)),
      "a separator after each row": clean.replaceAll("\n", ",\n"),
      "empty rows": `${clean.replace("elm\n", "elm\n\n  \n,,\n")},,\n,,\n`,
      "title rows": `Trees, 2024\n\n${clean}`,
      "padded export details": `Report,,\nRows,4,\nBy,Me,\n,,\n${clean}`,
      "Excel's sep line": `sep=;\n${write(";")}`,
      "group names above the header": `size,,about\n${clean}`,
      "units under the header": clean.replace("kind\n", "kind\ncm,g,\n"),
      "NumPy's commented header": `# ${write(" ")}`,
      "addresses with numbers": withNotes(",", (row) => `120${row} Main St NY 1000${row} USA`),
      "dates with spaces": withNotes(";", (row) => `1${row}. Januar 2024 10:00`),
      "lists of numbers between tabs": withNotes("\t", (row) => `1,2000${row},30000,40000,5`),
      "a space before a quoted comma": withNotes(", ", (row) => `"Smith, ""J"", ${row}"`),
      "a repeated header": clean.replace("0.5", "length,mass,kind\n0.5"),
      "a footnote and a total": `${clean}8.35,17975,Total\nSource: a survey\n`,
      "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
      "a Markdown table": write(" | ").replace(/^.+$/gm, "| $& |").replace("\n", "\n|--|--|--|\n"),
      "labels in other cases and spaces": clean.replace("12400,oak", "12400, OAK\u00a0"),
      "a wrapped name": clean.replace("length", '"length\n"'),
      "R's row names": `"length" "mass" "kind"\n${rows
        .slice(1)
        .map((row, index) => `"${9 - index}" ${row.join(" ")}\n`)
        .join("")}`,
    }),
  )("%s", async (_, text) => {
    const loaded = await load(text);
    expect(loaded).toMatchObject({ x, y, features: ["length", "mass"], label: "kind" });
    expect(loaded.report.skipped.count).toBe(0);
  });

  test("a commented-out row, which is reported", async () => {
    const loaded = await load(write(" ").replace("0.5", "# 99 99 oak\n0.5"));
    expect(loaded).toMatchObject({ x, y, report: { skipped: { first: [{ line: 4 }] } } });
  });

  test("no header, under a title", async () => {
    const features = ["column 1", "column 2"];
    expect(await load(`Trees of the park\n${body}`)).toMatchObject({ x, y, features });
  });

  test("tabs, with spaces and numbers in the labels", async () => {
    const text = write("\t").replaceAll("oak", "type 2").replaceAll("elm", "type 1");
    expect(await load(text)).toMatchObject({ x, y, positive: "type 2" });
  });

  test("a header of years", async () => {
    expect(await load(`2023,2024,class\n${body}`)).toMatchObject({ x, features: ["2023", "2024"] });
  });
});

test.each([
  ["+1.5", 1.5],
  ["−2", -2],
  ["(3.5)", -3.5],
  ["$1,234.50", 1234.5],
  ["1.234.567,5", 1234567.5],
  ["1'234", 1234],
  ["12.5%", 0.125],
  ["１２", 12],
  ["1.5E-3", 0.0015],
  ["1.0D+02", 100],
  [".5", 0.5],
  ["0.30000000000000004", 0.30000000000000004],
])("reads %s as %d", async (spelt, value) => {
  expect((await load(`a\tlabel\n${spelt}\tp\n1\tq\n`)).x[0]).toBe(value);
});

describe("a value that could have a decimal or a thousands mark", () => {
  const text = "a;b;label\n5;2;p\n1,234;3;q\n";

  test("stops with its line and value", async () => {
    expect(await refusal(text)).toMatch(/^Line 3, column “a”: .*“1,234”.*Choose the decimal mark/);
    expect(await refusal(text.replace(",", "."))).toContain("“1.234”");
  });

  test("follows the user's choice", async () => {
    expect((await load(text, { decimal: "comma" })).x[2]).toBe(1.234);
    expect((await load(text, { decimal: "point" })).x[2]).toBe(1234);
  });

  test("is no obstacle in a column that is not used", async () => {
    expect((await load(text, {}, { features: [1] })).x).toEqual([2, 3]);
  });

  test("is a decimal in a comma-separated file, whatever one stray cell has", async () => {
    expect((await load('1.234,p\n2.345,q\n"2,5",p\n')).x).toEqual([1.234, 2.345, 2.5]);
  });
});

describe("a bad row", () => {
  test.each([
    ["NA,1,oak", "skipped.missing"],
    [",,oak", "skipped.missing"],
    ["1O.5,1,oak", "skipped.notNumber"],
    ["0x10,1,oak", "skipped.notNumber"],
    ["1e999,1,oak", "skipped.notNumber"],
    ["1,1,", "skipped.noLabel"],
    ["1,5,1,oak", "skipped.ragged"],
    ["1,oak", "skipped.ragged"],
    ["low,high,oak", "skipped.notNumber"],
  ])("%s is skipped with its line, and costs no column", async (row, key) => {
    const { report, ...points } = await load(`Title\n\n${clean.replace("\n", `\n${row}\n`)}`);
    expect(points).toMatchObject({ x, y });
    expect(report.skipped).toMatchObject({ count: 1, first: [{ line: 4, reason: { key } }] });
    expect(report.ignored).toEqual({ count: 1, first: [1] });
  });

  test("is not taken for a header or a title when it comes first", async () => {
    for (const row of ["oops,1,oak", "NA,NA,oak", ",1,oak"]) {
      expect((await load(`${row}\n${body}`)).report.skipped.first).toMatchObject([{ line: 1 }]);
    }
  });

  test("is noticed where every line ends in a separator", async () => {
    const { report } = await load("label,a,b,\np,1,2,\nq,3,5,4,\nq,5,6,\n");
    expect(report.skipped.first).toMatchObject([{ line: 3 }]);
  });

  test("has its true line after a cell of several lines", async () => {
    const { report } = await load('a,note,label\n1,"one\ntwo",p\n2,x,q\n?,x,q\n');
    expect(report.skipped.first).toMatchObject([{ line: 5 }]);
  });
});

describe("refuses by its cause", () => {
  const gbk = Uint8Array.from([...Buffer.from("a,b\n1,"), 0xca, 0xc7, 10, 50, 44, 0xb7, 0xf1]);
  test.each([
    ["GBK", gbk, "Choose its encoding"],
    ["Latin-1", Buffer.from("a,b\n1,é\n2,e\n", "latin1"), "Choose its encoding"],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le"), "Choose its encoding"],
    ["UTF-16 with no mark", Buffer.from(clean, "utf16le"), "Choose its encoding"],
    ["an empty file", " \n", "is empty"],
    ["a header alone", "a,b,c\n", "No rows of data"],
    ["JSON", '[{"a": 1, "b": 2}]', "JSON"],
    ["gzip", Uint8Array.of(0x1f, 0x8b, 8), "archive"],
    ["an open quote", clean.replace("820,elm", '820,"elm'), "line 3"],
    ["decimal commas between commas", "a,b,label\n5,1,3,5,p\n4,9,3,1,q\n", "has 3 names"],
    ["one class", "a,label\n1,p\n2,P\n", "has 1 class"],
    ["too many rows", "1,0\n".repeat(4_000_001), "4,000,001 rows"],
    ["too many columns", `${"1,".repeat(2500)}0\n`, "2,500 features"],
  ])("%s", async (_, source, cause) => {
    expect(await refusal(source)).toContain(cause);
  });

  test("but reads the encoding that is chosen", async () => {
    expect(await load(gbk, { encoding: "gbk" })).toMatchObject({ positive: "是", negative: "否" });
  });
});
