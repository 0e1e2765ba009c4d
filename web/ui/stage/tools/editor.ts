import { signal } from "@preact/signals";
import type { Points } from "../../../experiment/points.ts";
import { toData } from "../../../scene/box.ts";
import { clipSegment } from "../../../scene/clip.ts";
import { type Lens, type Pixel, project, unproject } from "../../../scene/lens.ts";
import { add, mix, origin, type Vector } from "../../../scene/vector.ts";
import { type Grab, neighbourRow, type Tool } from "../gestures.ts";
import type { StageState } from "../stage-state.ts";
import { keptInside, keyDirection } from "./directions.ts";
import { rounded, withLabelFlipped, withoutPoint, withPoint, withValues } from "./edits.ts";
import { PointChanges } from "./point-changes.ts";

export const brushes = ["positive", "negative", "relabel", "erase"] as const;
export type Brush = (typeof brushes)[number];

/** How far an arrow key moves a point, in pixels. */
const keyPixels = 10;

/** Adds, moves, relabels and deletes points. */
export class Editor implements Tool {
  /** What a tap does. Dragging a point always moves it. */
  readonly brush = signal<Brush>("positive");
  /** Where the keys act: a place in the scene, and the row that is held there, if any. */
  readonly cursor = signal<{ at: Vector; row: number | null }>({ at: origin, row: null });
  readonly #changes: PointChanges;
  /** The points that the held row belongs to. */
  #heldIn: Points | null = null;

  constructor(readonly state: StageState) {
    this.#changes = new PointChanges(state);
    if (!this.canAdd) this.brush.value = "relabel";
  }

  /** The feature along each axis of the picture. Empty where its axes mix features. */
  get features(): number[] {
    const shown = this.state.shown.value;
    const axes = shown?.solution.view.axes.slice(0, shown.box.dimensions) ?? [];
    return axes.flatMap((axis) => (axis.kind === "feature" ? axis.feature : []));
  }

  /** A new point needs a value for every feature. */
  get canAdd(): boolean {
    const solution = this.state.shown.value?.solution;
    return solution?.result.features.length === solution?.view.axes.length;
  }

  /** The data's values at a place, rounded to less than a pixel. */
  valuesAt(p: Vector): number[] {
    const [shot] = this.state.shots.value;
    if (!shot) return [];
    const { box } = shot.picture;
    return toData(box, p).map((value, axis) =>
      rounded(value, (box.unit[axis] ?? 1) / shot.lens.scale),
    );
  }

  grab([startX, startY]: Pixel, row: number | null): Grab | null {
    const lens = this.#lens;
    if (row === null || !lens || this.features.length === 0) return null;
    this.#hold(row);
    const start = this.cursor.value.at;
    const [x, y] = project(lens, start);
    return {
      move: ([toX, toY]) =>
        this.#moveTo(unproject(lens, [x + toX - startX, y + toY - startY], start)),
      end: () => this.#changes.endGesture(),
    };
  }

  tap(pixel: Pixel, row: number | null, byTouch: boolean): void {
    const [lens, brush] = [this.#lens, this.brush.value];
    const adds = this.canAdd && (brush === "positive" || brush === "negative");
    // Points may be added close together: only a click right on one picks it instead.
    const picks = !adds || (!byTouch && this.state.rowAt(pixel, 0) !== null);
    if (row !== null && picks) {
      this.#hold(row);
      if (brush === "relabel") this.#relabel(row);
      if (brush === "erase") this.#erase(row);
    } else if (lens) {
      // In 3D a new point goes halfway through the box along the line of sight.
      const p = unproject(lens, pixel);
      const [far, near] = clipSegment(add(p, lens.toward, -4), add(p, lens.toward, 4), lens);
      if (far && near) this.#add(mix(far, near, 0.5));
    }
  }

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const lens = this.#lens;
    if (!lens || shiftKey) return false;
    const { at, row } = this.cursor.value;
    const way = keyDirection(key, lens);
    if (way) this.#moveTo(add(at, way, keyPixels / lens.scale));
    else if (key === "n" || key === "p") this.#holdNeighbour(key === "n" ? 1 : -1);
    else if (row !== null) return this.#keyOnRow(key, row);
    else if (key === "Enter" || key === " ") this.#add(at);
    else if (key === "c")
      this.brush.value = this.brush.value === "positive" ? "negative" : "positive";
    else return false;
    return true;
  }

  /** Lets go of the held row once something else has changed the points, as undo does. */
  follow(points: Points | null): void {
    if (points !== this.#heldIn && this.cursor.peek().row !== null) this.#release();
  }

  get #lens(): Lens | undefined {
    return this.state.shots.value[0]?.lens;
  }

  #keyOnRow(key: string, row: number): boolean {
    if (key === "c") this.#relabel(row);
    else if (key === "Delete" || key === "Backspace") this.#erase(row);
    else if (key === "Escape" || key === "Enter" || key === " ") this.#release();
    else return false;
    return true;
  }

  #hold(row: number): void {
    const at = this.state.drawings.value[0]?.place(row) ?? origin;
    this.#heldIn = this.state.lab.experiment.value.points;
    this.cursor.value = { at, row };
    this.#changes.endGesture();
  }

  #holdNeighbour(step: 1 | -1): void {
    const row = neighbourRow(this.state, this.cursor.value.row, step);
    if (row !== null) this.#hold(row);
    this.state.inspected.value = row;
  }

  #release(at = this.cursor.peek().at): void {
    this.cursor.value = { at, row: null };
    this.state.inspected.value = null;
  }

  #add(at: Vector): void {
    const label = { positive: 1, negative: -1, relabel: 0, erase: 0 }[this.brush.value];
    const values = this.valuesAt(at);
    this.#release(at);
    if (label && this.canAdd) this.#changes.apply((points) => withPoint(points, values, label));
  }

  #moveTo(target: Vector): void {
    const [lens, { at: from, row }, features] = [this.#lens, this.cursor.value, this.features];
    if (!lens || features.length === 0) return;
    const [x, y, z] = keptInside(lens, target);
    const at: Vector = [x, features.length > 1 ? y : from[1], z];
    this.cursor.value = { at, row };
    // A feature that did not move keeps all its digits.
    const moved = this.valuesAt(at).flatMap((value, axis) =>
      at[axis] === from[axis] ? [] : [[features[axis] ?? axis, value] as const],
    );
    if (row === null || moved.length === 0) return;
    this.#editRow((points) => withValues(points, row, new Map(moved)), "move point");
  }

  #relabel(row: number): void {
    this.#editRow((points) => withLabelFlipped(points, row));
  }

  #erase(row: number): void {
    this.#editRow((points) => withoutPoint(points, row));
    this.#release();
  }

  #editRow(edit: (points: Points) => Points, gesture?: string): void {
    const drawnRows = this.state.shown.value?.solution.view.labels.length ?? 0;
    this.#changes.apply((points) => {
      // Until a deletion has been drawn, the picture's row numbers name other points.
      if (points.y.length < drawnRows) return null;
      this.#heldIn = edit(points);
      return this.#heldIn;
    }, gesture);
  }
}
