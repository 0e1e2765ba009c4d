import {
  type Camera,
  type DataName,
  dataNames,
  type Experiment,
  featureCount,
  irisPairs,
  isGenerated,
  type Key,
  lifts,
  measures,
  panelNames,
  parts,
  penguinPairs,
  projections,
  sourceFeatureCount,
  tabNames,
  thresholds,
} from "./experiment.ts";
import { limits } from "./limits.ts";
import { solverNames, usesOption } from "./solvers.ts";
import {
  choice,
  flag,
  integer,
  list,
  number,
  numbers,
  orWords,
  text,
  type ValueType,
} from "./value-types.ts";

export const sections = ["main", "methods", "data", "training"] as const;
export type Section = (typeof sections)[number];

export type Widget =
  | { kind: "slider"; min: number; max: number; scale: "log" | "linear"; step?: number }
  | { kind: "toggle" }
  | { kind: "select"; options?: readonly string[] }
  | { kind: "checklist" };

/** Its label and help are `parameter.<key>` and `help.<key>` in the message catalogue. */
export interface Parameter<T> {
  type: ValueType<T>;
  /** Version 1's default, for ever: a link that leaves a key out depends on it. */
  default: T;
  /** Where the control panels show it, and as what. */
  control?: { section: Section; widget: Widget };
  /** Whether it has any effect on this experiment. Always, if left out. */
  applies?(experiment: Experiment): boolean;
}

const slider = (section: Section, min: number, max: number, step: number) =>
  ({ section, widget: { kind: "slider", min, max, scale: "linear", step } }) as const;
const logSlider = (section: Section, min: number, max: number) =>
  ({ section, widget: { kind: "slider", min, max, scale: "log" } }) as const;
const toggle = (section: Section) => ({ section, widget: { kind: "toggle" } }) as const;
const select = (section: Section, options?: readonly string[]) =>
  ({ section, widget: { kind: "select", options } }) as const;

const generated = ({ data }: Experiment) => isGenerated(data);
const onlyFor =
  (...names: DataName[]) =>
  ({ data }: Experiment) =>
    names.includes(data);
const readBySolver =
  (key: string) =>
  ({ solvers }: Experiment) =>
    solvers.some((solver) => usesOption(solver, key));
const manyFeatures = (experiment: Experiment) => featureCount(experiment) > 3;

const plane = numbers<readonly number[]>(
  "expected.numbers",
  (values) => values.length >= 2 && values.every((value) => Math.abs(value) <= limits.magnitude),
);
const camera = numbers<Camera>("expected.camera", (values) => {
  const [, elevation = 0, zoom = 0] = values;
  return values.length === 3 && Math.abs(elevation) <= 90 && zoom >= 0.2 && zoom <= 20;
});
const axes = numbers<readonly number[]>(
  "expected.axes",
  (values) =>
    [2, 3].includes(values.length) &&
    new Set(values).size === values.length &&
    values.every((value) => Number.isInteger(value) && value >= 1),
);

export type SettingKey = Exclude<Key, "points">;
type Table<K extends SettingKey> = { [P in K]: Parameter<Experiment[P]> };

// In the order of the panels, which is also that of links.
const computed = {
  data: { type: choice(dataNames), default: "balls" },
  rate: {
    type: number(1e-15, 1e15),
    default: 0.1,
    control: logSlider("main", 1e-4, 10),
    applies: readBySolver("rate"),
  },
  iterations: {
    type: integer(1, limits.iterations),
    default: 100,
    control: logSlider("main", 1, 5000),
    applies: readBySolver("iterations"),
  },
  overlap: {
    type: number(-10, 1),
    default: 0.3,
    control: slider("main", -0.5, 1, 0.01),
    applies: generated,
  },

  solvers: {
    type: list(solverNames),
    default: ["perceptron", "least-squares", "fisher", "svm"],
    control: { section: "methods", widget: { kind: "checklist" } },
  },
  C: {
    type: orWords(number(1e-15, 1e15), { Infinity: Number.POSITIVE_INFINITY }),
    default: 1,
    control: logSlider("methods", 1e-3, 1e3),
    applies: readBySolver("C"),
  },
  threshold: {
    type: choice(thresholds),
    default: "midpoint",
    control: select("methods"),
    applies: readBySolver("threshold"),
  },

  positives: {
    type: integer(1, limits.rows),
    default: 54,
    control: logSlider("data", 1, 5000),
    applies: generated,
  },
  negatives: {
    type: integer(1, limits.rows),
    default: 40,
    control: logSlider("data", 1, 5000),
    applies: generated,
  },
  spread: {
    type: number(0.001, 1000),
    default: 1,
    control: slider("data", 0.1, 3, 0.05),
    applies: generated,
  },
  elongation: {
    type: number(1, 1000),
    default: 3,
    control: slider("data", 1, 10, 0.1),
    applies: onlyFor("gaussians"),
  },
  outliers: {
    type: number(0, 0.5),
    default: 0.1,
    control: slider("data", 0, 0.5, 0.01),
    applies: onlyFor("outliers"),
  },
  noise: {
    type: number(0, 1),
    default: 0.1,
    control: slider("data", 0, 0.5, 0.01),
    applies: onlyFor("label-noise"),
  },
  irises: {
    type: choice(irisPairs),
    default: "versicolor-virginica",
    control: select("data"),
    applies: onlyFor("iris"),
  },
  penguins: {
    type: choice(penguinPairs),
    default: "adelie-chinstrap",
    control: select("data"),
    applies: onlyFor("penguins"),
  },
  measurements: {
    type: integer(2, 4),
    default: 3,
    control: select("data", ["2", "3", "4"]),
    applies: onlyFor("iris", "penguins"),
  },
  seed: { type: integer(0, 2 ** 32 - 1), default: 7, control: slider("data", 0, 100, 1) },
  dimensions: {
    type: integer(2, 3),
    default: 3,
    control: select("data", ["2", "3"]),
    applies: generated,
  },
  lift: {
    type: choice(lifts),
    default: "none",
    control: select("data"),
    applies: (experiment) => sourceFeatureCount(experiment) === 2,
  },

  start: {
    type: orWords(plane, { random: "random", zero: "zero" } as const),
    default: "random",
    control: select("training", ["random", "zero"]),
    applies: readBySolver("start"),
  },
  decay: {
    type: number(0, 1000),
    default: 0,
    control: slider("training", 0, 1, 0.01),
    applies: readBySolver("decay"),
  },
  test: { type: number(0, 0.95), default: 0, control: slider("training", 0, 0.8, 0.05) },
  shuffle: {
    type: flag,
    default: false,
    control: toggle("training"),
    applies: readBySolver("shuffle"),
  },
  standardize: { type: flag, default: false, control: toggle("training") },

  plane: { type: orWords(plane, { none: null }), default: null },
  selected: { type: orWords(choice([...solverNames, "yours"]), { none: null }), default: null },
  step: { type: orWords(integer(0, Number.MAX_SAFE_INTEGER), { end: null }), default: null },
  projection: { type: choice(projections), default: "normal", applies: manyFeatures },
  axes: { type: orWords(axes, { auto: null }), default: null, applies: manyFeatures },
  space: { type: choice(["data", "weights"]), default: "data" },
} satisfies Partial<Table<SettingKey>>;

/** The keys whose values the engine reads. */
export const computedKeys: Key[] = [...(Object.keys(computed) as Key[]), "points"];

type Computed = typeof computed;
export type ControlKey = {
  [K in keyof Computed]: Computed[K] extends { control: object } ? K : never;
}[keyof Computed];

/** The keys that the control panels show. */
export const controlKeys = Object.entries(computed).flatMap(([key, row]) =>
  "control" in row ? [key as ControlKey] : [],
);

/** The keys that a sweep can vary. */
export const numericKeys = controlKeys.filter((key) => computed[key].type.range);

/** The keys that an embed's author can offer to students. */
export const offerableKeys = ["data", ...controlKeys] as const;

/** The one table behind the control panels, links, command-line options, checks and the docs. */
export const parameters: Table<SettingKey> = {
  ...computed,
  camera: { type: orWords(camera, { auto: null }), default: null },
  tab: { type: choice(tabNames), default: "method" },
  vary: { type: choice(numericKeys), default: "overlap" },
  measure: { type: choice(measures), default: "accuracy" },
  part: { type: choice(parts), default: "train" },
  view: { type: choice(["full", "embed"]), default: "full" },
  controls: { type: list(offerableKeys), default: ["rate", "iterations", "overlap"] },
  panels: { type: list(panelNames), default: ["table"] },
  lang: { type: choice(["auto", "en", "zh"]), default: "auto" },
  theme: { type: choice(["auto", "light", "dark"]), default: "auto" },
  projector: { type: flag, default: false },
  lesson: { type: text(100), default: "" },
  page: { type: integer(1, 1000), default: 1 },
  choice: { type: orWords(integer(1, limits.choices), { none: null }), default: null },
  title: { type: text(limits.title), default: "" },
  note: { type: text(limits.note), default: "" },
};

export const settingKeys = Object.keys(parameters) as SettingKey[];

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(parameters, key);
}

/** A row of the table, for loops that treat every key alike. */
export function parameter(key: SettingKey): Parameter<unknown> {
  return parameters[key];
}

export const defaults = {
  ...Object.fromEntries(settingKeys.map((key) => [key, parameters[key].default])),
  points: null,
} as Experiment;
