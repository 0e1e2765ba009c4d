import fc from "fast-check";
import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { limits } from "../../../web/experiment/limits.ts";
import { readLink, writeLink } from "../../../web/experiment/link.ts";
import { defaults, settingKeys } from "../../../web/experiment/parameters.ts";
import { Problem } from "../../../web/messages/problem.ts";
import { explain } from "../../../web/messages/translate.ts";

const seeded = { seed: 1, numRuns: 200 };

function refusalOf(link, byteLimit?) {
  try {
    readLink(link, byteLimit);
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
    return explain(error);
  }
  throw new Error(`${link} opened`);
}

const value = fc.double({ min: -1e100, max: 1e100, noNaN: true });
const words = fc.string({ unit: "binary", maxLength: 40 });
const points = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 5 })).chain(([rows, columns]) =>
  fc.record(
    {
      x: fc
        .array(value, { minLength: rows * columns, maxLength: rows * columns })
        .map((x) => Float64Array.from(x)),
      y: fc
        .array(fc.constantFrom(1, -1), { minLength: rows, maxLength: rows })
        .map((y) => Int8Array.from(y)),
      features: fc.array(words, { minLength: columns, maxLength: columns }),
      label: words,
      positive: words,
      negative: words,
    },
    { noNullPrototype: true },
  ),
);
const withPoints = (custom) => ({ ...defaults, data: "custom", points: custom });
const packedLink = (bytes) =>
  `v=1&data=custom&points=${Buffer.from(zlibSync(bytes)).toString("base64url")}`;

describe("reading", () => {
  test("the design's example", () => {
    const link =
      "v=1&data=balls&positives=54&negatives=40&spread=1&overlap=0.3&seed=7&solvers=perceptron,least-squares,fisher,svm&rate=0.1&iterations=100&C=1";
    for (const spelling of [
      link,
      `#${link}`,
      `https://example.org/a/index.html#${link}`,
      ` ${link}\n`,
    ]) {
      expect(readLink(spelling)).toEqual({ ...defaults, overlap: 0.3, seed: 7 });
    }
  });

  test("special values", () => {
    expect(readLink("v=1&C=Infinity").C).toBe(Number.POSITIVE_INFINITY);
    expect(readLink("v=1&start=1,-2,3e-4,0").start).toEqual([1, -2, 3e-4, 0]);
    expect(readLink("v=1&solvers=").solvers).toEqual([]);
    expect(readLink("v=1&solvers=svm%2Cfisher").solvers).toEqual(["svm", "fisher"]);
    expect(readLink("v=1&rate=1e+2").rate).toBe(100);
  });

  test("a link that URLSearchParams wrote", () => {
    const link = new URLSearchParams({ v: "1", title: "Week 3: C++ & SVMs" }).toString();
    expect(readLink(link).title).toBe("Week 3: C++ & SVMs");
  });

  test.each([
    ["v=2&new=thing", /version 2.*newer/],
    ["v=&overlap=0", /not a version/],
    ["v=1&overlop=0.3", /“overlop” is not a known setting/],
    ["v=1&__proto__=1", /“__proto__” is not a known setting/],
    ["v=1&overlap=", /overlap must be a number/],
    ["v=1&overlap=0x1", /overlap must be a number.*“0x1”/],
    ["v=1&overlap=7", /overlap must be a number from -10 to 1, not “7”/],
    ["v=1&rate=0", /rate must be/],
    ["v=1&C=-Infinity", /C must be/],
    ["v=1&iterations=2.5", /iterations must be a whole number/],
    ["v=1&iterations=1e9", /iterations must be a whole number from 1 to 1000000/],
    ["v=1&positives=3000000&negatives=3000000", /6,000,000 rows/],
    ["v=1&positives=2000000&iterations=1000000", /iterations must be at most/],
    ["v=1&solvers=perceptron,least-sq", /solvers must be.*least-sq”/],
    ["v=1&overlap=0.1&overlap=0.2", /“overlap” twice/],
    ["v=1&overl", /cut off.*“overl”/],
    ["v=1&title=%E4%B8", /cut off/],
    ["v=1&data=custom", /no points/],
    ["v=1&solvers=ho-kashyap&rate=1", /below 1/],
    ["v=1&start=1,2", /start needs 4 numbers/],
    ["v=1&selected=lms", /does not show/],
    ["v=1&lift=radius", /2 features/],
  ])("refuses %s", (link, cause) => expect(refusalOf(link)).toMatch(cause));

  test("any text opens or is refused with a cause", () => {
    const pair = fc.tuple(
      fc.constantFrom(...settingKeys, "points", "v"),
      fc.oneof(words, fc.double().map(String)),
    );
    const link = fc.oneof(
      words,
      fc.array(pair, { maxLength: 3 }).map((pairs) => pairs.map((p) => p.join("=")).join("&")),
    );
    fc.assert(
      fc.property(link, (text) => {
        try {
          const experiment = readLink(text);
          expect(writeLink(readLink(writeLink(experiment)))).toBe(writeLink(experiment));
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      }),
      { ...seeded, numRuns: 2000 },
    );
  });
});

describe("writing", () => {
  test("leaves out defaults, and keeps lists readable", () => {
    expect(writeLink(defaults)).toBe("v=1");
    expect(writeLink({ ...defaults, solvers: ["svm", "lms"], C: Number.POSITIVE_INFINITY })).toBe(
      "v=1&solvers=svm,lms&C=Infinity",
    );
  });

  test("settings and words come back exactly", () => {
    const settings = fc.record({
      rate: fc.double({ min: 1e-15, max: 1e15, noNaN: true }),
      seed: fc.nat(),
      title: words,
      note: words,
      shuffle: fc.boolean(),
      plane: fc.array(
        value.filter((weight) => weight !== 0),
        { minLength: 4, maxLength: 4 },
      ),
    });
    fc.assert(
      fc.property(settings, (changed) => {
        const link = writeLink({ ...defaults, ...changed });
        expect(link).toMatch(/^[\w%=&,.~-]+$/);
        expect(readLink(link)).toEqual({ ...defaults, ...changed });
      }),
      seeded,
    );
  });
});

describe("points", () => {
  test("travel without loss", () => {
    fc.assert(
      fc.property(points, (custom) => {
        expect(readLink(writeLink(withPoints(custom))).points).toEqual(custom);
      }),
      seeded,
    );
  });

  test("travel without loss when they are many", () => {
    const x = Float64Array.from({ length: 2 * limits.linkCells }, (_, index) => Math.sin(index));
    const y = Int8Array.from({ length: limits.linkCells }, (_, row) => (row % 3 ? 1 : -1));
    const custom = { x, y, features: ["a", "b"], label: "", positive: "", negative: "" };
    expect(readLink(writeLink(withPoints(custom))).points).toEqual(custom);
  });

  test("a cut anywhere after the data's name is noticed", () => {
    const [custom] = fc.sample(
      points.filter(({ y }) => y.length > 5),
      seeded,
    );
    const link = writeLink({ ...withPoints(custom), rate: 0.25, title: "A title" });
    for (let length = "v=1&d".length; length < link.length; length++) {
      expect(refusalOf(link.slice(0, length))).toMatch(/cut off|must be/);
    }
  });

  test("a changed character never gives other points", () => {
    const [custom] = fc.sample(
      points.filter(({ y }) => y.length > 5),
      seeded,
    );
    const link = writeLink(withPoints(custom));
    for (let at = link.indexOf("points=") + 7; at < link.length; at++) {
      const damaged = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
      try {
        expect(readLink(damaged).points).toEqual(custom);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }
  });

  test("a short link cannot unpack to a huge one", () => {
    expect(refusalOf(packedLink(new Uint8Array(limits.linkBytes + 1)))).toMatch(/limit of 16 MB/);
  });

  test("values that no solver could use are refused", () => {
    const header = {
      rows: 1,
      features: ["a"],
      label: "",
      positive: "",
      negative: "",
      values: "text",
    };
    const link = (body) => packedLink(Buffer.from(`${JSON.stringify(header)}\n${body}`));
    expect(readLink(link("\x015")).points.x).toEqual(Float64Array.of(5));
    for (const body of ["\x011e999", "\x025", "\x015,6", "\x01"])
      expect(refusalOf(link(body))).toMatch(/damaged/);
  });
});
