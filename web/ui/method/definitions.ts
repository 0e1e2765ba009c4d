import type { SolverName } from "../../experiment/solvers.ts";
import { grid, tex } from "../formula/tex.ts";

const lines = (...rows: string[]) =>
  grid(
    "c",
    rows.map((row) => [row]),
  );

const update = (step: string) => tex`(w, b) \leftarrow (w, b) + \eta\, ${step}`;
const onError = lines(tex`y\,f(x) \le 0 \quad\Rightarrow`, update(tex`y\,(x, 1)`));
const penalised = (loss: string) => tex`\min\; \tfrac{1}{2}\|w\|^2 + C\, \sum ${loss}`;

/** Each method's rule or problem, as TeX. */
export const definitions: Record<SolverName, string> = {
  perceptron: onError,
  "batch-perceptron": update(tex`\sum_{y f(x) \le 0} y\,(x, 1)`),
  pocket: onError,
  "least-squares": lines(tex`\min\; \sum\, (y - f(x))^2`, tex`a = (w, b) = Y^{+} \cdot 1`),
  lms: update(tex`(y - f(x))\,(x, 1)`),
  "ho-kashyap": lines(tex`a = Y^{+} m, \quad e = Ya - m`, tex`m \leftarrow m + \eta\,(e + |e|)`),
  fisher: lines(
    tex`\max\; \dfrac{(w \cdot m_{+} - w \cdot m_{-})^2}{w \cdot S_W\, w}`,
    tex`w \propto S_W^{-1}\,(m_{+} - m_{-})`,
  ),
  svm: penalised(tex`\max(0,\, 1 - y\,f(x))`),
  logistic: penalised(tex`\log(1 + e^{-y\,f(x)})`),
};

/** With C = Infinity these two solve another problem. */
export const withoutPenalty: Partial<Record<SolverName, string>> = {
  svm: tex`\min\; \tfrac{1}{2}\|w\|^2, \qquad y\,f(x) \ge 1`,
  logistic: tex`\min\; \sum \log(1 + e^{-y\,f(x)})`,
};
