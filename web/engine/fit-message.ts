import type { Experiment } from "../experiment/experiment.ts";
import type { SolverName } from "../experiment/solvers.ts";
import type { MessageKey } from "../messages/en/index.ts";
import { loadLanguage, type Translate } from "../messages/translate.ts";
import type { Fit, Status } from "./results.ts";

const usual: Record<Status, MessageKey> = {
  converged: "fit.optimal",
  "iteration-limit": "fit.unproven",
  diverged: "fit.diverged",
  "no-direction": "fit.noDirection",
  "not-separable": "fit.hardMarginInseparable",
  unbounded: "fit.unbounded",
};

const perceptron = {
  converged: "fit.separated",
  "iteration-limit": "fit.perceptronLimit",
} as const;

const particular: Partial<Record<SolverName, Partial<Record<Status, MessageKey>>>> = {
  perceptron,
  "batch-perceptron": perceptron,
  pocket: { converged: "fit.separated", "iteration-limit": "fit.pocketLimit" },
  "least-squares": { converged: "fit.leastSquares", "no-direction": "fit.equalMeans" },
  lms: { converged: "fit.lmsSettled", "iteration-limit": "fit.lmsLimit" },
  "ho-kashyap": {
    converged: "fit.hoKashyapSeparated",
    "iteration-limit": "fit.hoKashyapLimit",
    "not-separable": "fit.hoKashyapInseparable",
  },
  fisher: { converged: "fit.fisher", "no-direction": "fit.equalMeans" },
  svm: { converged: "fit.svm" },
  logistic: { converged: "fit.logistic" },
};

/** Why the solver stopped, in one sentence. */
export function fitMessage(fit: Omit<Fit, "message">, t: Translate): string {
  const key = particular[fit.solver]?.[fit.status] ?? usual[fit.status];
  return t(key, {
    passes: fit.iterations,
    errors: fit.errors,
    count: fit.supportVectors?.length ?? 0,
  });
}

/** A result is the same wherever it is made, so "auto" is English. */
export function languageOf(lang: Experiment["lang"]): Promise<Translate> {
  return loadLanguage(lang === "auto" ? "en" : lang);
}
