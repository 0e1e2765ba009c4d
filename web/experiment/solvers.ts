interface SolverTraits {
  /** Learners update a plane pass by pass, and their runs can be replayed. */
  learner: boolean;
  /** The options that it reads, besides `standardize`. */
  options: readonly string[];
}

const stepwise = ["rate", "iterations", "start", "decay"] as const;

/** The solvers, by the names that links and cpp/solvers/solve.cpp use. */
export const solverTraits = {
  perceptron: { learner: true, options: [...stepwise, "shuffle"] },
  "batch-perceptron": { learner: true, options: stepwise },
  pocket: { learner: true, options: [...stepwise, "shuffle"] },
  "least-squares": { learner: false, options: [] },
  lms: { learner: true, options: [...stepwise, "shuffle"] },
  "ho-kashyap": { learner: true, options: ["rate", "iterations", "decay"] },
  fisher: { learner: false, options: ["threshold"] },
  svm: { learner: false, options: ["C"] },
  logistic: { learner: false, options: ["C"] },
} satisfies Record<string, SolverTraits>;

export type SolverName = keyof typeof solverTraits;

export const solverNames = Object.keys(solverTraits) as SolverName[];

export function isLearner(name: string | null): name is SolverName {
  return solverNames.some((solver) => solver === name && solverTraits[solver].learner);
}

export function usesOption(solver: SolverName, key: string): boolean {
  const traits: SolverTraits = solverTraits[solver];
  return traits.options.includes(key);
}
