// Which solver meets which peer, by how much it should win, and how the answers are compared.

import { type Data, dot } from "./cases.ts";

export interface Plane {
  w: number[];
  b: number;
}

export interface Answer extends Plane {
  ms: number;
  iterations?: number;
}

export interface Peer {
  name: string;
  /** The peer's time over ours. */
  targets: { upTo20: number; above20: number; byCase?: Record<string, number> };
  /** Such a peer is stopped soon after the target is met. */
  quadratic?: boolean;
}

export interface Contest {
  options: { solver: string; [option: string]: unknown };
  peers: Peer[];
  usesC?: boolean;
  /** What the solver minimises, from each row's y·f(x). */
  objective?(margins: Float64Array, w: number[], C: number, y: Float64Array): number;
}

const sum = (values: Float64Array | number[], term: (value: number) => number) => {
  let total = 0;
  for (const value of values) total += term(value);
  return total;
};
const square = (value: number) => value * value;
const penalised = (loss: (margin: number) => number): Contest["objective"] => {
  return (margins, w, C) => sum(w, square) / 2 + C * sum(margins, loss);
};

/** The scatter within the classes over the squared distance between their means. */
function fisherCriterion(margins: Float64Array, _w: number[], _C: number, y: Float64Array): number {
  let scatter = 0;
  let distance = 0;
  for (const label of [1, -1]) {
    const members = margins.filter((_, row) => y[row] === label);
    const mean = sum(members, (margin) => margin) / members.length;
    scatter += sum(members, (margin) => square(margin - mean));
    distance += mean;
  }
  return scatter / square(distance);
}

const targets = (atMillion: number, above20: number) => ({
  upTo20: 2,
  above20,
  byCase: { "1,000,000 x 3 overlapping": atMillion },
});
const kernelPeer = (name: string): Peer => ({
  name,
  targets: { upTo20: 2, above20: 2, byCase: { "20,000 x 3 overlapping": 1000 } },
  quadratic: true,
});

export const contests: Contest[] = [
  {
    options: { solver: "svm" },
    usesC: true,
    peers: [
      { name: "LinearSVC", targets: targets(50, 2) },
      kernelPeer("SVC"),
      kernelPeer("libsvm-js"),
    ],
    objective: penalised((margin) => Math.max(0, 1 - margin)),
  },
  {
    options: { solver: "least-squares" },
    peers: [{ name: "RidgeClassifier", targets: targets(8, 0.7) }],
    objective: (margins) => sum(margins, (margin) => square(1 - margin)),
  },
  {
    options: { solver: "fisher" },
    peers: [{ name: "LinearDiscriminantAnalysis", targets: targets(8, 1) }],
    objective: fisherCriterion,
  },
  {
    options: { solver: "perceptron", iterations: 20, start: "zero", rate: 1 },
    peers: [{ name: "Perceptron", targets: targets(4, 1) }],
  },
  {
    options: { solver: "logistic" },
    usesC: true,
    peers: [{ name: "LogisticRegression", targets: targets(4, 1) }],
    objective: penalised(
      (margin) => Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))),
    ),
  },
];

export function targetOf({ targets }: Peer, caseName: string, features: number): number {
  return targets.byCase?.[caseName] ?? (features <= 20 ? targets.upTo20 : targets.above20);
}

/** What is wrong with our answer, if anything. */
export function faultOf(contest: Contest, data: Data, C: number, ours: Answer, theirs: Answer) {
  const { objective } = contest;
  if (!objective) {
    if (ours.iterations === theirs.iterations) return null;
    return `${ours.iterations} passes against ${theirs.iterations}`;
  }
  const valueOfPlane = ({ w, b }: Plane) => {
    const margins = data.y.map((label, row) => label * (dot(data.x, row, w) + b));
    return objective(margins, w, C, data.y);
  };
  const [our, their] = [valueOfPlane(ours), valueOfPlane(theirs)];
  return our <= their * (1 + 1e-8) ? null : `objective ${our} against ${their}`;
}
