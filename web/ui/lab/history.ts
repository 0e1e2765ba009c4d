import { batch, computed, signal } from "@preact/signals";
import { type Experiment, sharesSpace } from "../../experiment/experiment.ts";

const mostEntries = 200;
const mostPointBytes = 400 * 2 ** 20;

/** The newest entries that fit: each edit of a large data set keeps a copy of it alive. */
function trimmed(past: Experiment[]): Experiment[] {
  const kept = past.slice(-mostEntries);
  const bytes = () =>
    [...new Set(kept.map(({ points }) => points?.x))].reduce(
      (sum, x) => sum + (x?.byteLength ?? 0),
      0,
    );
  while (kept.length > 1 && bytes() > mostPointBytes) kept.shift();
  return kept;
}

/** Undoing a change does not swing the view back, as long as it is a view of the same space. */
function withCameraOf(present: Experiment, destination: Experiment): Experiment {
  return sharesSpace(present, destination)
    ? { ...destination, camera: present.camera }
    : destination;
}

/** The current experiment, with undo and redo. */
export class History {
  readonly present;
  readonly #past = signal<Experiment[]>([]);
  readonly #future = signal<Experiment[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  #gesture: string | undefined;

  constructor(first: Experiment) {
    this.present = signal(first);
  }

  /** Calls that name the same gesture make one entry, until `endGesture`. */
  push(next: Experiment, gesture?: string): void {
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#gesture = gesture;
    batch(() => {
      if (!continues) this.#past.value = trimmed([...this.#past.value, this.present.value]);
      this.#future.value = [];
      this.present.value = next;
    });
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: { value: Experiment[] }, to: { value: Experiment[] }): void {
    const destination = from.value.at(-1);
    if (!destination) return;
    this.endGesture();
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.present.value];
      this.present.value = withCameraOf(this.present.value, destination);
    });
  }
}
