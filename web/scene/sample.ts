/** More points than this only hide one another, and slow down weak graphics. */
export const mostDrawn = 20_000;
/** A group is never thinned below this, so that a rare class or a few errors stay in sight. */
const leastOfGroup = 300;
/** Points are added at the end, and one that was just drawn by hand must appear. */
const newestRows = 50;

/** Spreads row numbers evenly over [0, 1), by the golden ratio, whatever order the data is in. */
export const lot = (row: number) => (Math.imul(row + 1, 0x9e3779b1) >>> 0) / 2 ** 32;

/**
 * The rows of a group that are drawn. Every group is thinned by the same lots, so marked points
 * are as common in the picture as in the data, unless there are only a few of them.
 */
export function sampleRows(rows: number, belongs: (row: number) => boolean): number[] {
  let share = 1;
  if (rows > mostDrawn) {
    let members = 0;
    for (let row = 0; row < rows; row++) if (belongs(row)) members++;
    share = Math.max(mostDrawn / rows, leastOfGroup / members);
  }
  const chosen: number[] = [];
  for (let row = 0; row < rows; row++) {
    if ((lot(row) < share || row >= rows - newestRows) && belongs(row)) chosen.push(row);
  }
  return chosen;
}

/** At most about `most` of the rows, for marks that would be a thicket if all were drawn. */
export function thinned(rows: readonly number[], most: number): number[] {
  const stride = Math.ceil(rows.length / most);
  return rows.filter((_, index) => index % stride === 0);
}
