// The points that are not generated, and the names that go with all points.

import tables from "virtual:datasets";
import type { DataSettings } from "../experiment/experiment.ts";
import type { Points } from "../experiment/points.ts";
import type { SpeciesTable } from "./species-table.ts";

export type Names = Omit<Points, "x" | "y">;

function plainNames(features: number): Names {
  const names = Array.from({ length: features }, (_, index) => `x${index + 1}`);
  return { features: names, label: "", positive: "", negative: "" };
}

function fivePoints(): Points {
  const x = Float64Array.of(1, 2, 2, 3, 3, 3, 2, 1, 3, 2);
  return { x, y: Int8Array.of(1, 1, 1, -1, -1), ...plainNames(2) };
}

function twoSpecies(table: SpeciesTable, pair: string, measurements: number): Points {
  const [negative = 0, positive = 0] = pair
    .split("-")
    .map((name) => table.species.findIndex((species) => species.toLowerCase() === name));
  const rows = table.labels.flatMap((label, row) =>
    label === positive || label === negative ? [row] : [],
  );
  const columns = table.columns.slice(0, measurements);
  return {
    x: Float64Array.from(rows.flatMap((row) => columns.map((column) => column[row]))),
    y: Int8Array.from(rows, (row) => (table.labels[row] === positive ? 1 : -1)),
    features: table.features.slice(0, measurements),
    label: "species",
    positive: table.species[positive] ?? "",
    negative: table.species[negative] ?? "",
  };
}

/** Null for generated data. */
export function fixedPoints(settings: DataSettings): Points | null {
  const { data, measurements } = settings;
  if (data === "five-points") return fivePoints();
  if (data === "iris") return twoSpecies(tables.iris, settings.irises, measurements);
  if (data === "penguins") return twoSpecies(tables.penguins, settings.penguins, measurements);
  return settings.points;
}

/** As the solvers see the data, so with any lifted feature. */
export function namesOf(settings: DataSettings, points: Points | null): Names {
  const { features, label, positive, negative } = points ?? plainNames(settings.dimensions);
  const [a, b] = features;
  const lifted = { none: [], radius: [`${a}² + ${b}²`], product: [`${a}·${b}`] }[settings.lift];
  return { features: [...features, ...lifted], label, positive, negative };
}
