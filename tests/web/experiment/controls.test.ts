import fc from "fast-check";
import { expect, test } from "vitest";
import {
  controlsFor,
  sliderPosition,
  sliderValue,
  toggledText,
} from "../../../web/experiment/controls.ts";
import { dataNames } from "../../../web/experiment/experiment.ts";
import { readLink } from "../../../web/experiment/link.ts";
import { defaults } from "../../../web/experiment/parameters.ts";
import { emptyCanvas, pickData } from "../../../web/experiment/presets.ts";
import { revise } from "../../../web/experiment/revise.ts";
import { solverNames } from "../../../web/experiment/solvers.ts";
import { readSetting } from "../../../web/experiment/validate.ts";
import { inEnglish } from "../../../web/messages/translate.ts";

const controlOf = (experiment, key) =>
  controlsFor(experiment, inEnglish).find((c) => c.key === key);

test("the three main sliders come first", () => {
  const [first, second, third] = controlsFor(defaults, inEnglish);
  expect([first.label, second.label, third.label]).toEqual([
    "Learning rate",
    "Iterations",
    "Cluster overlap",
  ]);
});

test("a lesson's controls come before them, and an embed's do not", () => {
  const mainKeys = (link) =>
    controlsFor(readLink(link), inEnglish).flatMap((c) => (c.section === "main" ? c.key : []));
  const link = "v=1&controls=C,data,noise,overlap";
  expect(mainKeys(`${link}&lesson=any`)).toEqual(["C", "overlap", "rate", "iterations"]);
  expect(mainKeys(link)).toEqual(["rate", "iterations", "overlap"]);
});

test("the learning rate is on a log scale", () => {
  const { widget } = controlOf(defaults, "rate");
  expect([0, 0.2, 0.6, 1].map((at) => sliderValue("rate", widget, at))).toEqual([
    1e-4, 1e-3, 0.1, 10,
  ]);
  expect(sliderPosition(widget, 0.1)).toBeCloseTo(0.6);
});

test("every position of every slider makes a valid experiment", () => {
  const data = fc.constantFrom(...dataNames.filter((name) => name !== "custom"));
  fc.assert(
    fc.property(data, fc.double({ min: 0, max: 1, noNaN: true }), (name, position) => {
      const experiment = revise(defaults, { ...pickData(name), solvers: solverNames });
      for (const { key, widget } of controlsFor(experiment, inEnglish)) {
        if (widget.kind !== "slider") continue;
        const value = sliderValue(key, widget, position);
        expect(revise(experiment, readSetting(key, String(value)))[key]).toBeCloseTo(value, 12);
      }
    }),
    { seed: 1 },
  );
});

test("a control without effect is dimmed if it is a main one, and else left out", () => {
  const experiment = readLink("v=1&data=five-points&solvers=fisher");
  expect(controlOf(experiment, "overlap").enabled).toBe(false);
  expect(controlOf(experiment, "C")).toBeUndefined();
  expect(controlOf(experiment, "threshold").options).toHaveLength(4);
});

test("ticking a solver keeps the table's order", () => {
  expect(toggledText(controlOf(defaults, "solvers"), "pocket")).toBe(
    "perceptron,pocket,least-squares,fisher,svm",
  );
  expect(toggledText(controlOf(defaults, "solvers"), "fisher")).toBe(
    "perceptron,least-squares,svm",
  );
});

test("a change drops the settings that it leaves without meaning", () => {
  const flat = readLink("v=1&dimensions=2&start=1,1,0&plane=1,0,0&selected=yours&space=weights");
  expect(revise(flat, { dimensions: 3 })).toEqual(defaults);
  const replaying = readLink("v=1&selected=perceptron&step=5");
  expect(revise(replaying, { rate: 1 }).step).toBe(5);
  expect(revise(replaying, { solvers: ["svm"] })).toMatchObject({ selected: null, step: null });
  expect(revise(revise(defaults, emptyCanvas(2)), pickData("balls"))).toEqual(defaults);
});
