import type { ScoredPoints } from "../../engine/solution.ts";
import { type Experiment, sourceFeatureCount } from "../../experiment/experiment.ts";

/** More values than this would bury the script, which then reads the points' CSV. */
const mostInlineCells = 5000;

export const holdsPoints = (rows: number, features: number) => rows * features <= mostInlineCells;

/** A literal that is the same text in Python, with nothing in it that an editor would hide. */
export const pythonText = (text: string) =>
  JSON.stringify(text).replace(/[\p{C}\u2028\u2029]/gu, (hidden) => {
    const point = hidden.codePointAt(0) ?? 0;
    return `\\U${point.toString(16).padStart(8, "0")}`;
  });

export const pythonList = (items: readonly (string | number)[]) => `[${items.join(", ")}]`;

const liftFormulas = {
  radius: "X[:, 0] ** 2 + X[:, 1] ** 2",
  product: "X[:, 0] * X[:, 1]",
};

function inlineRows({ points: { x, y, features }, heldOut }: ScoredPoints, columns: number) {
  return Array.from(y, (label, row) => {
    const values = x.subarray(row * features.length, row * features.length + columns);
    return `    ${pythonList([...values, label, ...(heldOut?.subarray(row, row + 1) ?? [])])},`;
  });
}

function csvReading({ points, heldOut }: ScoredPoints, columns: number, fileName: string) {
  const labelAt = points.features.length;
  const used = pythonList([`*range(${columns})`, labelAt, ...(heldOut ? [labelAt + 1] : [])]);
  return [
    `path = Path(__file__).with_name(${pythonText(fileName)})  # Export > Points > CSV`,
    `data = np.loadtxt(path, delimiter=",", skiprows=1, usecols=${used}, encoding="utf-8")`,
  ];
}

/** Lines that define X, y and `train`, the rows to learn from. */
export function pythonData(
  experiment: Experiment,
  scored: ScoredPoints,
  csvName: string,
): string[] {
  const { points, heldOut } = scored;
  const columns = sourceFeatureCount(experiment);
  const { lift } = experiment;
  return [
    `features = ${pythonList(points.features.map(pythonText))}`,
    ...(points.positive || points.negative
      ? [`classes = {1: ${pythonText(points.positive)}, -1: ${pythonText(points.negative)}}`]
      : []),
    `# Each row is a point, then its label${heldOut ? ", then 1 if it is held out" : ""}.`,
    ...(holdsPoints(points.y.length, points.features.length)
      ? ["data = np.array([", ...inlineRows(scored, columns), "], dtype=float)"]
      : csvReading(scored, columns, csvName)),
    `X, y = data[:, :${columns}], data[:, ${columns}]`,
    ...(lift === "none" ? [] : [`X = np.column_stack([X, ${liftFormulas[lift]}])  # The lift.`]),
    `train = ${heldOut ? "data[:, -1] == 0" : "np.full(len(y), True)"}`,
  ];
}
