import type { Plane } from "../../../engine/results.ts";
import type { PlaneName, Solution, View, ViewPlane } from "../../../engine/solution.ts";
import type { Translate } from "../../../messages/translate.ts";
import { type Box, toField, toScene } from "../../../scene/box.ts";
import type { Field } from "../../../scene/field.ts";
import type { Dots, Finish, Pen, Picture } from "../../../scene/picture.ts";
import { lot, sampleRows } from "../../../scene/sample.ts";
import { type Vector, withCoordinate } from "../../../scene/vector.ts";
import { dashes, type Palette } from "../../theme.ts";
import type { Allowance } from "../pace.ts";
import { liftedField } from "./lift.ts";

export type DotLook = Omit<Dots, "at">;

export interface LegendEntry {
  label: string;
  look: DotLook | Pen;
  /** A small stage leaves it out. */
  faded?: boolean;
}

/** A picture, with the words that go with it. */
export interface Drawing {
  picture: Picture;
  /** Classes and planes, then the marks that belong to the selection. */
  legend: LegendEntry[];
  marks: LegendEntry[];
  notes: string[];
  /** The rows of the data that are drawn, and where. */
  rows: Map<number, Vector>;
  place(row: number): Vector;
}

export const isDrawable = (plane: ViewPlane | undefined): plane is Plane =>
  typeof plane === "object" && plane !== null;

export const valuesOf = ({ positions, axes }: View, row: number) =>
  positions.subarray(row * axes.length, (row + 1) * axes.length);

export const className = (view: View, label: number, t: Translate) =>
  label > 0 ? view.positive || t("app.positive") : view.negative || t("app.negative");

/** A drawing in the making. */
export class Sketch implements Drawing {
  readonly picture: Picture;
  readonly legend: LegendEntry[] = [];
  readonly marks: LegendEntry[] = [];
  readonly notes: string[] = [];
  readonly rows = new Map<number, Vector>();

  constructor(
    readonly solution: Solution,
    readonly box: Box,
    readonly palette: Palette,
    readonly t: Translate,
    readonly allowance: Allowance,
  ) {
    const parts = { dots: [], lines: [], facets: [], boundaries: [], ellipsoids: [] };
    this.picture = { box, axisNames: [], crowd: 1, shading: null, shadows: false, ...parts };
  }

  get isFlat(): boolean {
    return this.box.dimensions < 3;
  }

  /** Whether lifted data is seen by its two source features, where planes become curves. */
  get isUnlifted(): boolean {
    return this.box.dimensions < this.solution.view.axes.length;
  }

  place(row: number): Vector {
    const { view } = this.solution;
    const p = toScene(this.box, view.positions, row * view.axes.length);
    if (!this.isFlat) return p;
    // Layers are drawn by lot, so that neither class always covers the other.
    const layer = 2 * lot(7 * row) - 1;
    return [p[0], this.box.dimensions === 1 ? 0.035 * (view.labels[row] ?? 0) : p[1], layer];
  }

  /** Those of so many rows that belong, and that the picture has room for. */
  sample(rows: number, belongs: (row: number) => boolean = () => true): number[] {
    return sampleRows(rows, this.allowance.now, belongs);
  }

  field(plane: Plane): Field {
    const { lift } = this.solution.experiment;
    return this.isUnlifted ? liftedField(this.box, plane, lift) : toField(this.box, plane);
  }

  /** In a flat picture, moves a point to a layer. */
  layered(p: Vector, layer: number): Vector {
    return this.isFlat ? withCoordinate(p, 2, layer) : p;
  }

  penOf(name: PlaneName): Pen {
    return { colour: this.palette[name], dashes: dashes[name], width: 2.6 };
  }

  plane(plane: ViewPlane | undefined, finish: Finish, label?: string): void {
    if (!isDrawable(plane)) return;
    this.picture.boundaries.push({ field: this.field(plane), finish });
    if (label) this.marks.push({ label, look: finish });
  }

  /** Puts a sign on rows. A label enters the legend even with no rows, so that it holds still. */
  mark(rows: readonly number[], look: DotLook, label?: string): void {
    const at = rows.map((row) => {
      const p = this.place(row);
      this.rows.set(row, p);
      return p;
    });
    this.picture.dots.push({ ...look, at });
    if (label) this.marks.push({ label, look });
  }
}
