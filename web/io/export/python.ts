import type { Fit, Plane, Result } from "../../engine/results.ts";
import type { ScoredPoints } from "../../engine/solution.ts";
import type { Experiment } from "../../experiment/experiment.ts";
import type { Points } from "../../experiment/points.ts";
import { usesOption } from "../../experiment/solvers.ts";
import methodsSource from "./methods.py?raw";
import { pythonData, pythonList, pythonText } from "./python-data.ts";

/** Python source that defines one name. */
type Part = [name: string, source: string];

const imports: Part[] = [
  ["Path", "from pathlib import Path"],
  ["np", "import numpy as np"],
  ["LogisticRegression", "from sklearn.linear_model import LogisticRegression"],
  ["StandardScaler", "from sklearn.preprocessing import StandardScaler"],
  ["SVC", "from sklearn.svm import SVC"],
];

const functions = methodsSource
  .split(/(?:\r?\n){3}/)
  .slice(1)
  .map((source): Part => [/^def (\w+)/.exec(source)?.[1] ?? "", source.trimEnd()]);

/** The names in Python code, outside its strings and comments. */
const namesIn = (code: string) =>
  code.replace(/""".*?"""|"(?:[^"\\]|\\.)*"|#.*/g, "").match(/\w+/g) ?? [];

/** The names that `code` uses, directly or through the parts that it uses. */
function namesUsedBy(code: string, parts: Map<string, string>): Set<string> {
  const used = new Set(namesIn(code));
  // A set's iterator also visits what is added on the way.
  for (const name of used) for (const next of namesIn(parts.get(name) ?? "")) used.add(next);
  return used;
}

/** SVC takes time quadratic in the rows, and its single-precision kernel loses digits as C·x² grows. */
function suitsSvc({ C, standardize }: Experiment, { x, y, features }: Points): boolean {
  if (y.length > 5000) return false;
  const offsets = x.map((value, at) => Math.abs(value - (x[at % features.length] ?? 0)));
  const reach = standardize ? 5 : offsets.reduce((most, offset) => Math.max(most, offset), 0);
  return C * reach ** 2 <= 100;
}

function functionFor({ solver, status }: Fit, experiment: Experiment, points: Points): string {
  if (solver === "logistic" && status === "unbounded") return "unbounded_logistic";
  if (solver !== "svm") return solver.replace("-", "_");
  if (experiment.C === Number.POSITIVE_INFINITY) return "hard_margin";
  return suitsSvc(experiment, points) ? "svc" : "soft_margin";
}

function settingsOf({ rate, decay, iterations, seed, shuffle, C, threshold }: Experiment): Part[] {
  const values = {
    RATE: rate,
    DECAY: decay,
    ITERATIONS: iterations,
    SEED: seed,
    ROW_ORDER: shuffle ? "shuffled" : "in_order",
    THRESHOLD: `${threshold}_threshold`,
    C: Number.isFinite(C) ? C : "np.inf",
  };
  return Object.entries(values).map(([name, value]) => [name, `${name} = ${value}`]);
}

const pythonPlane = ({ w, b }: Plane) => `np.array(${pythonList([...w, b])}, dtype=float)`;

/** Lines that define `planes`, in the data's own units. */
function fitting(experiment: Experiment, { fits, yours, bayes }: Result, points: Points): string[] {
  const { standardize } = experiment;
  const entries = fits.map(
    (fit) => `    "${fit.solver}": ${functionFor(fit, experiment, points)},`,
  );
  const start = fits.find(({ solver }) => usesOption(solver, "start"))?.start;
  const hasFisher = fits.some(({ solver }) => solver === "fisher");
  const lines = [
    ["methods = {", ...entries, "}"],
    start && `# The learners' first plane, (w, b).\nstart = ${pythonPlane(start)}`,
    standardize
      ? [
          "scaler = StandardScaler().fit(X[train])",
          "mean, scale = scaler.mean_, scaler.scale_",
          start && "start = np.append(start[:-1] * scale, start[-1] + start[:-1] @ mean)",
          "planes = {}",
          "for name, method in methods.items():",
          "    a = method(scaler.transform(X[train]), y[train])",
          "    planes[name] = np.append(a[:-1] / scale, a[-1] - a[:-1] / scale @ mean)",
          hasFisher && 'planes["fisher"] /= np.linalg.norm(planes["fisher"][:-1]) or 1',
        ]
      : "planes = {name: method(X[train], y[train]) for name, method in methods.items()}",
    yours && `planes["yours"] = ${pythonPlane(yours)}`,
    bayes && `planes["bayes"] = ${pythonPlane(bayes)}`,
  ];
  return lines.flat().filter((line) => typeof line === "string");
}

function printing(hasTest: boolean): string[] {
  const test = hasTest ? ", {wrong[~train].sum()} test errors" : "";
  return [
    "for name, a in planes.items():",
    "    w, b = a[:-1], a[-1]",
    "    wrong = y * (X @ w + b) <= 0",
    `    print(f"{name}: w = {w.tolist()}, b = {b}, {wrong[train].sum()} errors${test}")`,
  ];
}

/** A script that fits the experiment again. Large data is read from `csvName`, beside it. */
export function pythonScript(
  experiment: Experiment,
  result: Result,
  scored: ScoredPoints,
  csvName: string,
): string {
  const title = experiment.title ? [`title = ${pythonText(experiment.title)}`] : [];
  const data = [...title, ...pythonData(experiment, scored, csvName)].join("\n");
  const fit = fitting(experiment, result, scored.points).join("\n");
  const settings = settingsOf(experiment);
  const used = namesUsedBy(`${data}\n${fit}`, new Map([...functions, ...settings]));
  const pick = (parts: Part[]) => parts.flatMap(([name, source]) => (used.has(name) ? source : []));

  const opening = '"""An experiment from Hyperplane Lab. It needs NumPy and scikit-learn."""';
  const main = [data, pick(settings).join("\n"), fit, printing(scored.heldOut !== null).join("\n")];
  const sections = [
    `${opening}\n\n${pick(imports).join("\n")}`,
    ...pick(functions),
    main.filter(Boolean).join("\n\n"),
  ];
  return `${sections.join("\n\n\n")}\n`;
}
