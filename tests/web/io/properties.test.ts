import fc from "fast-check";
import { expect, test } from "vitest";
import { pointsCsv } from "../../../web/io/export/points-csv.ts";
import { numberIn } from "../../../web/io/read/numbers.ts";
import { Problem } from "../../../web/messages/problem.ts";
import { load } from "./support.ts";
import { workbook } from "./workbook.ts";

const runs = (numRuns) => ({ seed: 20, numRuns });

/** Either finite points of both classes, or a problem that names its cause. */
async function expectSane(source) {
  const loaded = await load(source).catch((error) => error);
  if (loaded instanceof Error) {
    expect(loaded).toBeInstanceOf(Problem);
    expect(loaded.cause.key).not.toBe("problem.unexpected");
    return;
  }
  expect(loaded.x).toHaveLength(loaded.y.length * loaded.features.length);
  expect(loaded.x.every(Number.isFinite)).toBe(true);
  expect(new Set(loaded.y)).toEqual(new Set([1, -1]));
}

const samples = [
  'a,b,label\n1.5,2,p\n3,"4",q\n5,6e1,p\n',
  "1,5;2;p\n3;4,25;q\n5;1.000;p\n",
  '# a b c\n1 2 "p q"\n3 4 r\n5 6 r\n',
  "+1 1:0.5 3:2\n-1 2:1 # c\n+1 1:3\n",
  "@relation r\n@attribute a real\n@attribute c {p,'q'}\n@data\n1,p\n{0 2,1 'q'}\n3,p\n",
];
const scraps = [..."\n\r\t ,;|\"'#%{}:.-e10?\\\0é", "NA", "1e400", "@data", "Total", "__proto__"];

test("damaged text gives points or a problem", async () => {
  const edit = fc.tuple(fc.nat(90), fc.nat(4), fc.constantFrom("", ...scraps));
  const damage = (text, [at, length, scrap]) => text.slice(0, at) + scrap + text.slice(at + length);
  const property = fc.asyncProperty(fc.constantFrom(...samples), fc.array(edit), (sample, edits) =>
    expectSane(edits.reduce(damage, sample)),
  );
  await fc.assert(property, runs(2000));
});

test("arbitrary bytes and damaged workbooks give points or a problem", async () => {
  const file = workbook({
    Data: [
      ["a", "b"],
      [1, "p"],
      [2, "q"],
    ],
  });
  const damaged = fc
    .tuple(fc.nat(file.length - 1), fc.nat(255))
    .map(([at, byte]) => file.with(at, byte));
  await fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged), expectSane), runs(500));
});

const value = fc.double({ min: -1e100, max: 1e100, noNaN: true }).map((number) => number + 0);

test("a decimal is read to the same double as JavaScript reads it", () => {
  const decimal = fc.stringMatching(/^-?\d{1,12}(\.\d{0,12})?(e-?\d)?$/);
  const property = fc.property(fc.oneof(decimal, value.map(String)), (text) => {
    expect(numberIn(text)).toBe(Number(text));
  });
  fc.assert(property, runs(5000));
});

test("exported points come back bit for bit, with or without quotes in the file", async () => {
  const rows = fc.array(fc.tuple(value, value), { minLength: 2 });
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom("p", 'p, "q"'),
    async (pairs, positive) => {
      const [x, y] = [pairs.flat(), pairs.map((_, row) => (row % 2 ? 1 : -1))];
      const points = { x, y, features: ["a", "b"], label: "label", positive, negative: "n" };
      const text = [...pointsCsv({ points, heldOut: null, scores: {} })].map((piece) => piece.text);
      expect(await load(text.join(""), {}, { features: [0, 1] })).toMatchObject(points);
    },
  );
  await fc.assert(property, runs(300));
});
