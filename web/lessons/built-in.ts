import { lessonTexts as english } from "../messages/en/lesson-texts.ts";
import type { Language } from "../messages/translate.ts";
import { lessonTexts as chinese } from "../messages/zh/lesson-texts.ts";
import type { Lesson } from "./lesson.ts";

/** A step's experiment, the right choice, and the settings that change to show the answer. */
type Plan = [link: string, answer: number, change: string];

type Plans = { [Id in keyof typeof english]: Record<keyof (typeof english)[Id]["steps"], Plan> };

// Zoomed out, because the first lines pass far from the points.
const byHand = "data=five-points&rate=0.5&controls=rate&camera=0,0,0.45";
const single = `${byHand}&start=1,1,0&solvers=perceptron&selected=perceptron`;
const batch = `${byHand}&start=1,-1,0&solvers=batch-perceptron&selected=batch-perceptron`;
const fourSolvers = "solvers=perceptron,least-squares,fisher,svm";
const apart = "seed=7&overlap=-0.1";
const mixed = "seed=7&overlap=0.4";
const unequal = `${apart}&spread=0.5&solvers=fisher&controls=threshold,overlap`;
const far = `${apart}&data=outliers&dimensions=2&controls=outliers,overlap,seed`;
const touching = "seed=7&overlap=0&dimensions=2";
const soft = "seed=7&overlap=0.3&dimensions=2&solvers=svm&selected=svm&controls=C,overlap";
const curved = `${apart}&dimensions=2&C=100&controls=lift,overlap`;

const plans: Plans = {
  "by-hand": {
    fault: [`${single}&step=0`, 3, ""],
    update: [`${single}&step=0`, 2, "step=1"],
    setback: [`${single}&step=1`, 3, "step=2"],
    batch: [`${batch}&step=0`, 2, "step=1"],
  },
  "four-planes": {
    same: [`${apart}&C=Infinity&solvers=perceptron`, 3, fourSolvers],
    widest: [`${apart}&C=Infinity`, 4, "selected=svm"],
    fresh: [`${apart}&C=Infinity`, 1, "tab=repeat"],
  },
  overlap: {
    settle: [`${apart}&solvers=perceptron`, 3, `${mixed}&iterations=1000&tab=plots`],
    pocket: [
      `${mixed}&solvers=perceptron`,
      2,
      "solvers=perceptron,pocket&selected=pocket&tab=plots",
    ],
    stable: [mixed, 1, "tab=repeat"],
    recall: [
      `${mixed}&solvers=perceptron&selected=perceptron`,
      2,
      "plane=0.32,0.41,0.35,-0.2&selected=yours&tab=plots",
    ],
  },
  fisher: {
    misses: [
      `${apart}&spread=0.5&solvers=svm&controls=spread,overlap`,
      2,
      "solvers=fisher,svm&selected=fisher&tab=plots",
    ],
    often: [unequal, 3, "tab=repeat"],
    threshold: [`${unequal}&tab=repeat`, 1, "threshold=best"],
    direction: [
      `${far}&threshold=best&solvers=svm&controls=threshold,outliers,overlap`,
      2,
      "solvers=fisher,svm&selected=fisher",
    ],
  },
  "far-points": {
    parallel: [`${far}&outliers=0&solvers=least-squares`, 2, "solvers=least-squares,fisher"],
    drag: [
      `${far}&outliers=0&solvers=least-squares,fisher`,
      3,
      "outliers=0.1&selected=least-squares",
    ],
    svm: [`${far}&outliers=0&solvers=least-squares,fisher,svm&selected=svm`, 1, "outliers=0.1"],
  },
  rate: {
    zero: [`${touching}&solvers=perceptron&start=zero&rate=0.1`, 3, "rate=10"],
    random: [`${touching}&solvers=perceptron&rate=0.1`, 2, "rate=0.001&selected=perceptron&step=0"],
    lms: [`${touching}&solvers=least-squares,lms&rate=0.01`, 3, "rate=1&selected=lms"],
  },
  margins: {
    small: [`${soft}&C=1`, 3, "C=0.01"],
    large: [`${soft}&C=1&panels=table,method`, 1, "C=100"],
    hard: [`${soft}&C=100`, 3, "C=Infinity"],
  },
  lifting: {
    rings: [`${curved}&data=rings&solvers=perceptron`, 2, "lift=radius&solvers=svm"],
    xor: [`${curved}&data=xor&solvers=perceptron`, 3, "lift=product&solvers=svm"],
    wrong: [`${curved}&data=xor&lift=product&solvers=svm`, 2, "lift=radius"],
  },
};

interface Words<Name extends string> {
  title: string;
  summary: string;
  steps: Record<Name, { text: string; question: string; choices: string[]; explanation: string }>;
}

const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];

/** One link from several lists of settings. Where a key comes twice, the later one wins. */
function linkOf(...settings: string[]): string {
  const pairs = ["v=1", ...settings].join("&").split("&").filter(Boolean);
  return [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("&");
}

function lessonOf<Name extends string>(
  id: string,
  words: Words<Name>,
  plan: Record<Name, Plan>,
): Lesson {
  const steps = keysOf(plan).map((name) => {
    const { text, question, choices, explanation } = words.steps[name];
    const [link, answer, change]: Plan = plan[name];
    return {
      text,
      link: linkOf(link),
      question: { text: question, choices, answer, explanation, link: linkOf(link, change) },
    };
  });
  return { id, title: words.title, summary: words.summary, steps };
}

const lessonsIn = (texts: typeof english) =>
  keysOf(plans).map((id) => lessonOf<string>(id, texts[id], plans[id]));

export const builtInLessons: Record<Language, Lesson[]> = {
  en: lessonsIn(english),
  zh: lessonsIn(chinese),
};
