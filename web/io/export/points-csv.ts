import type { ScoredPoints } from "../../engine/solution.ts";
import { uniqueNames } from "../read/words.ts";
import { byteOrderMark, csvLine, csvText } from "./csv.ts";

/** The heading of the labels as +1 and -1. Features are often called y. */
export const signColumn = "sign";

const cellsPerPiece = 100_000;

/**
 * The CSV in pieces, so that a page can stay responsive. The Python script counts on the order of
 * the first columns: the features, the sign, and `held_out` if there is a test part.
 */
export function* pointsCsv({ points, heldOut, scores }: ScoredPoints) {
  const { x, y, features, label, positive, negative } = points;
  const hasNames = positive !== "" && negative !== "";
  const [positiveCell, negativeCell] = hasNames ? [csvText(positive), csvText(negative)] : [1, -1];
  // A point on the plane is given to neither class.
  const classOf = (sign = 0) => (sign > 0 ? positiveCell : sign < 0 ? negativeCell : "");
  const header = [
    ...features,
    signColumn,
    ...(heldOut ? ["held_out"] : []),
    ...(hasNames ? [label || "class"] : []),
    ...Object.keys(scores).flatMap((name) => [`${name}_score`, `${name}_prediction`]),
  ];

  const columns = Object.values(scores);
  const rowsPerPiece = Math.ceil(cellsPerPiece / header.length);
  let text = byteOrderMark + csvLine(uniqueNames(header, "column"));
  for (let row = 0; row < y.length; row++) {
    for (let at = row * features.length; at < (row + 1) * features.length; at++)
      text += `${x[at]},`;
    text += y[row];
    if (heldOut) text += `,${heldOut[row]}`;
    if (hasNames) text += `,${classOf(y[row])}`;
    for (const column of columns) text += `,${column[row]},${classOf(column[row])}`;
    text += "\r\n";
    if ((row + 1) % rowsPerPiece !== 0) continue;
    yield { text, fraction: row / y.length };
    text = "";
  }
  yield { text, fraction: 1 };
}
