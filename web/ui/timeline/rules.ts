import type { Frame } from "../../engine/solution.ts";
import type { Subject } from "../../experiment/experiment.ts";
import type { Message } from "../../messages/problem.ts";
import { column, factor, grid, label, note, number, tex } from "../formula/tex.ts";
import { formatNumber } from "../kit/format.ts";

type Term = [value: string, name: string];

/** How one learner's update reads: what the rate multiplies, and why the update happened. */
interface Rule {
  terms: Term[];
  story: Message;
}

const pointOf = ({ rows, score }: Frame) => ({
  point: (rows[0] ?? 0) + 1,
  score: formatNumber(score),
});

const signed = (y: number) => (y > 0 ? "+1" : "−1");

const perceptron = (frame: Frame): Rule => ({
  terms: [
    [label(frame.factor), "y"],
    [column(frame.direction), "(x, 1)"],
  ],
  story: { key: "step.atFault", values: { ...pointOf(frame), label: signed(frame.factor) } },
});

const rules: Partial<Record<Subject, (frame: Frame) => Rule>> = {
  perceptron,
  pocket: perceptron,
  "batch-perceptron": ({ direction, rows }) => ({
    terms: [[column(direction), tex`\Sigma\, y\,(x, 1)`]],
    story: { key: "step.batch", values: { count: rows.length } },
  }),
  lms: (frame) => ({
    terms: [
      [factor(frame.factor), "y - f(x)"],
      [column(frame.direction), "(x, 1)"],
    ],
    story: {
      key: "step.lms",
      values: { ...pointOf(frame), miss: formatNumber(Math.abs(frame.factor)) },
    },
  }),
  "ho-kashyap": ({ direction }) => ({
    terms: [[column(direction), "Y^{+}(e + |e|)"]],
    story: { key: "step.margins" },
  }),
};

/** A line of values, each with its name beneath it. */
function annotated(terms: Term[]): string {
  const values = terms.map(([value]) => value);
  const names = terms.map(([, name]) => name && note(name));
  return grid("c".repeat(terms.length), [values, names]);
}

/** A frame's update as TeX with its real numbers, and in words. */
export function describeStep(learner: Subject, frame: Frame): { source: string; story: Message } {
  const rule = frame.update > 0 ? rules[learner]?.(frame) : undefined;
  const after: Term = [column(frame.ruleAfter), "(w, b)"];
  if (!rule) return { source: annotated([after]), story: { key: "step.start" } };
  const source = annotated([
    [column(frame.ruleBefore), "(w, b)"],
    ["{+}", ""],
    [number(frame.rate), tex`\eta`],
    ...rule.terms.flatMap((term): Term[] => [[tex`{\cdot}`, ""], term]),
    ["{=}", ""],
    after,
  ]);
  return { source, story: rule.story };
}
