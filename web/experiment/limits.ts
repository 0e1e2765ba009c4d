import { Problem } from "../messages/problem.ts";

const megabyte = 2 ** 20;

export const limits = {
  rows: 4_000_000,
  features: 2_000,
  cells: 25_000_000,
  /** The size of any one value, so that squares and their sums stay finite. */
  magnitude: 1e100,
  iterations: 1_000_000,
  /** Rows × features × iterations for a learner: a few minutes of work. */
  learnerCells: 1e11,
  /** The answers that a lesson's question may offer. */
  choices: 8,
  title: 200,
  note: 5_000,
  repeats: 100_000,
  linkBytes: 16 * megabyte,
  /** What the points of a saved experiment may unpack to. */
  fileBytes: 256 * megabyte,
  /** An imported file. It still fits in one JavaScript string. */
  importBytes: 500 * megabyte,
  /** Chat apps cut longer links. */
  comfortableLink: 2_000,
  /** Larger data travels as a file. */
  linkCells: 30_000,
};

export function checkSize(rows: number, features: number): void {
  if (rows > limits.rows) {
    throw new Problem("problem.tooManyRows", { count: rows, limit: limits.rows });
  }
  if (features > limits.features) {
    throw new Problem("problem.tooManyFeatures", { count: features, limit: limits.features });
  }
  if (rows * features > limits.cells) {
    throw new Problem("problem.tooManyCells", { count: rows * features, limit: limits.cells });
  }
}
