/** A built-in table of measured specimens, as scripts/plugins/datasets.ts writes it. */
export interface SpeciesTable {
  features: string[];
  species: string[];
  /** For each row, its place in `species`. */
  labels: number[];
  /** One for each feature. */
  columns: number[][];
}
