import type { Experiment, Subject } from "../experiment/experiment.ts";
import type { Core } from "./core.ts";
import type { Plane } from "./results.ts";
import type { Axis, Focus, View, ViewPlane } from "./solution.ts";
import type { Loaded, Workspace } from "./workspace.ts";

type Aim =
  | { kind: "features"; columns: number[] }
  | { kind: "principal" }
  | { kind: "normal"; of: Subject; plane: Plane };

const hasDirection = ({ w }: Plane) => w.some((weight) => weight !== 0);

/** `planes` are those that the view could look along, best first. */
export function aimOf(experiment: Experiment, data: Loaded, planes: [Subject, Plane][]): Aim {
  const firstColumns = [0, 1, 2].slice(0, data.features.length);
  if (data.features.length <= 3) return { kind: "features", columns: firstColumns };
  if (experiment.projection === "columns" || data.rows === 0) {
    return { kind: "features", columns: experiment.axes?.map((axis) => axis - 1) ?? firstColumns };
  }
  const along = planes.find(([, plane]) => hasDirection(plane));
  if (experiment.projection === "pca" || !along) return { kind: "principal" };
  const [of, { w, b }] = along;
  return { kind: "normal", of, plane: { w, b } };
}

function rangeOf(positions: Float64Array, axis: number, axes: number) {
  if (positions.length === 0) return { min: -2, max: 2 };
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (let at = axis; at < positions.length; at += axes) {
    const value = positions[at] ?? 0;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

/** One way of looking at one data set, which the core that it is given must hold. */
export class Viewpoint {
  readonly #aim: Aim;
  readonly #axes: Plane[];
  readonly #isProjected: boolean;
  /** Showing that a plane is exact takes a pass over the data. */
  readonly #drawn = new WeakMap<Plane, ViewPlane>();
  #scatter: Focus["scatter"] = null;

  constructor(core: Core, data: Loaded, aim: Aim) {
    this.#aim = aim;
    this.#isProjected = data.features.length > 3;
    this.#axes =
      aim.kind === "features"
        ? core.columnAxes(aim.columns)
        : core.principalAxes(aim.kind === "normal" ? aim.plane : null);
  }

  view(workspace: Workspace, experiment: Experiment): View {
    const { core } = workspace;
    const { positive, negative } = workspace.load(experiment);
    const positions = this.#isProjected ? core.positions(this.#axes) : core.points().x.slice();
    const axes = this.#axes.map((_, axis, { length }) =>
      this.#describe(axis, rangeOf(positions, axis, length)),
    );
    const labels = new Int8Array(core.points().y);
    return { axes, positions, labels, heldOut: workspace.heldOut(experiment), positive, negative };
  }

  draw(core: Core, plane: Plane | null): ViewPlane {
    if (!plane || !hasDirection(plane)) return null;
    if (!this.#isProjected) return { w: plane.w, b: plane.b };
    const drawn = this.#drawn.get(plane) ?? core.planeInView(this.#axes, plane) ?? "inexact";
    this.#drawn.set(plane, drawn);
    return drawn;
  }

  scatter(core: Core): Focus["scatter"] {
    this.#scatter ??= core.scatter(this.#axes);
    return this.#scatter;
  }

  #describe(axis: number, range: Pick<Axis, "min" | "max">): Axis {
    const aim = this.#aim;
    if (aim.kind === "features") {
      return { kind: "feature", feature: aim.columns[axis] ?? axis, ...range };
    }
    if (aim.kind === "principal") return { kind: "principal", rank: axis, ...range };
    if (axis === 0) return { kind: "normal", of: aim.of, ...range };
    return { kind: "principal", rank: axis - 1, ...range };
  }
}
