import type { Points } from "../../../experiment/points.ts";

import { dataTopic } from "../framing.ts";
import type { StageState } from "../stage-state.ts";

/** Applies edits to the lab in order. The first edit of a built-in data set must fetch its points. */
export class PointChanges {
  #queue: Promise<void> = Promise.resolve();

  constructor(readonly state: StageState) {}

  /** `edit` may return null to do nothing. */
  apply(edit: (points: Points) => Points | null, gesture?: string): void {
    const { lab, edits, shown } = this.state;
    this.#then(async () => {
      const experiment = lab.experiment.value;
      const before = await lab.engine.points(experiment);
      const solution = shown.value?.solution;
      const points = experiment === lab.experiment.value && edit(before);
      if (!points || !solution) return;
      edits.set(points, edits.get(before) ?? dataTopic(solution));
      // The points are the same ones, so the camera stays, although the data set's name changes.
      lab.change({ points, camera: experiment.camera }, gesture);
    });
  }

  endGesture(): void {
    this.#then(() => this.state.lab.endGesture());
  }

  #then(step: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(step).catch((error) => this.state.lab.report(error));
  }
}
