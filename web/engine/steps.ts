/** Work that pauses between slices with the share that is done, so that its owner can drop it. */
export type Steps<T> = Generator<number, T, void>;

/** About a millisecond or two of a learner's work. */
const cellsPerSlice = 1_000_000;

export function* inSlices(advance: (cells: number) => number | null): Steps<void> {
  for (let done = advance(cellsPerSlice); done !== null; done = advance(cellsPerSlice)) yield done;
}

/** The same work, as the part of a larger job that runs from `from` to `to`. */
export function* within<T>(from: number, to: number, steps: Steps<T>): Steps<T> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

export function finish<T>(steps: Steps<T>): T {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
  }
}
