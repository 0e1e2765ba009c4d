/** Points that a user drew or imported. Never changed in place: an edit makes a new value. */
export interface Points {
  /** Row-major, one column for each name in `features`. */
  readonly x: Float64Array;
  /** +1 or -1 for each row. */
  readonly y: Int8Array;
  readonly features: readonly string[];
  /** The names of the label column and of the two classes. Empty where there is none. */
  readonly label: string;
  readonly positive: string;
  readonly negative: string;
}

/** True with no points at all, too. */
export const lacksClass = ({ rows, positiveRows }: { rows: number; positiveRows: number }) =>
  positiveRows === 0 || positiveRows === rows;
