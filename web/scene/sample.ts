/** A group is never thinned below this, so that a rare class or a few errors stay in sight. */
const leastOfGroup = 300;
/** Points are added at the end, and one that was just drawn by hand must appear. */
const newestRows = 50;

/** Spreads row numbers evenly over [0, 1), by the golden ratio, whatever order the data is in. */
export const lot = (row: number) => (Math.imul(row + 1, 0x9e3779b1) >>> 0) / 2 ** 32;

/**
 * The rows of a group that are drawn, when about `most` of all rows may be. Every group is thinned
 * by the same lots, so marked points are as common in the picture as in the data, unless there
 * are only a few of them.
 */
export function sampleRows(
  rows: number,
  most: number,
  belongs: (row: number) => boolean,
): number[] {
  const wins = (row: number, share: number) => lot(row) < share || row >= rows - newestRows;
  const draw = (share: number) => {
    const chosen: number[] = [];
    for (let row = 0; row < rows; row++) {
      if (wins(row, share) && belongs(row)) chosen.push(row);
    }
    return chosen;
  };
  const fair = draw(most / rows);
  if (rows <= most || fair.length >= leastOfGroup) return fair;
  const members = draw(1);
  const share = Math.max(most / rows, leastOfGroup / members.length);
  return members.filter((row) => wins(row, share));
}

/** At most about `most` of the rows, for marks that would be a thicket if all were drawn. */
export function thinned(rows: readonly number[], most: number): number[] {
  const stride = Math.ceil(rows.length / most);
  return rows.filter((_, index) => index % stride === 0);
}
