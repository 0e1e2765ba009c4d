import { type Column, type DecimalMark, Kind, numberCount, soundCount } from "./table.ts";

const unsureKinds = { point: Kind.unsurePoint, comma: Kind.unsureComma };

/** The mark that the columns' unmistakable values use, if they agree. A stray cell proves nothing. */
function evidentMark(columns: Column[]): DecimalMark | undefined {
  const shows = (sure: number, rival: number) =>
    columns.some(({ counts }) => (counts[sure] ?? 0) > (counts[rival] ?? 0));
  const point = shows(Kind.point, Kind.unsureComma);
  const comma = shows(Kind.comma, Kind.unsurePoint);
  if (point === comma) return undefined;
  return point ? "point" : "comma";
}

function readAsThousands({ kinds, values }: Column, kind: number): void {
  for (let row = kinds.indexOf(kind); row >= 0; row = kinds.indexOf(kind, row + 1)) {
    values[row] = Math.round((values[row] ?? 0) * 1000);
  }
}

/**
 * Decides whether 1.234 and 1,234 are small or large: by the user's choice, else by the column's
 * other values, else by the file's. Failing that, the marks in `doubtful` are ambiguous.
 */
export function settleDecimalMarks(
  columns: Column[],
  lines: Uint32Array,
  chosen: DecimalMark | undefined,
  doubtful: DecimalMark[],
): void {
  const ofFile = evidentMark(
    columns.filter((column) => numberCount(column) * 2 > soundCount(column)),
  );
  for (const column of columns) {
    const mark = chosen ?? evidentMark([column]) ?? ofFile;
    if (mark) {
      readAsThousands(column, unsureKinds[mark === "point" ? "comma" : "point"]);
      continue;
    }
    const doubt = doubtful.find((candidate) => column.counts[unsureKinds[candidate]]);
    if (!doubt) continue;
    const row = column.kinds.indexOf(unsureKinds[doubt]);
    const value = (column.values[row] ?? 0).toFixed(3);
    column.ambiguous = {
      line: lines[row] ?? 0,
      value: doubt === "comma" ? value.replace(".", ",") : value,
    };
  }
}
