import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isLearner } from "../../experiment/solvers.ts";
import type { Lab } from "../lab/lab.ts";

/** Updates a second. */
const allSpeeds = [1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7];
const comfortableSeconds = 30;

/** Moves the experiment's `step` along the run of the selected learner, or else of the first. */
export class Player {
  readonly playing = signal(false);
  readonly #chosenSpeed = signal<number | null>(null);
  /** Passes still to step over. Only the engine's frame knows where the next one ends. */
  readonly #pendingPasses = signal(0);

  constructor(private readonly lab: Lab) {}

  readonly learner = computed(() => {
    const { selected, solvers } = this.lab.experiment.value;
    return [selected, ...solvers].find(isLearner);
  });
  readonly length = computed(() => {
    const fits = this.lab.solution.value?.result.fits;
    return fits?.find(({ solver }) => solver === this.learner.value)?.updates ?? 0;
  });
  readonly replaying = computed(() => {
    const { selected, step } = this.lab.experiment.value;
    return (
      step !== null && isLearner(selected) && this.lab.solution.value?.result.fits.length !== 0
    );
  });
  readonly position = computed(() => {
    const step = this.replaying.value ? this.lab.experiment.value.step : null;
    return Math.min(step ?? this.length.value, this.length.value);
  });
  readonly speeds = computed(() =>
    allSpeeds.filter((speed) => speed <= Math.max(30, this.length.value, this.speed.value)),
  );
  readonly speed = computed(
    () =>
      this.#chosenSpeed.value ??
      allSpeeds.find((speed) => speed * comfortableSeconds >= this.length.value) ??
      Math.max(...allSpeeds),
  );

  /** The function that it returns stops the player. */
  start(): () => void {
    const effects = [
      effect(() => {
        const { visible, failure } = this.lab;
        if (!visible.value || failure.value || !this.replaying.value) this.#halt();
      }),
      effect(() => (this.playing.value ? untracked(() => this.#play()) : undefined)),
      effect(() => this.#takePendingPass()),
    ];
    return () => {
      for (const stop of effects) stop();
    };
  }

  toggle(): void {
    batch(() => {
      const wasPlaying = this.playing.value;
      if (!wasPlaying && this.position.value === this.length.value) this.seek(0);
      this.playing.value = !wasPlaying;
    });
  }

  setSpeed(speed: number): void {
    this.#chosenSpeed.value = speed;
  }

  seek(update: number): void {
    batch(() => {
      this.#halt();
      this.#show(update);
    });
  }

  /** From the finished run, a step forwards begins the replay. */
  stepUpdate(direction: 1 | -1): void {
    this.seek(direction > 0 && !this.replaying.value ? 0 : this.position.value + direction);
  }

  stepPass(direction: 1 | -1): void {
    batch(() => {
      if (!this.replaying.value) this.seek(direction > 0 ? 0 : this.length.value);
      this.playing.value = false;
      this.#pendingPasses.value += direction;
    });
  }

  close(): void {
    this.lab.adjust({ step: null });
  }

  #halt(): void {
    this.playing.value = false;
    this.#pendingPasses.value = 0;
  }

  #show(update: number): void {
    const step = Math.max(0, Math.min(update, this.length.peek()));
    this.lab.adjust({ selected: this.learner.peek() ?? null, step });
  }

  #takePendingPass(): void {
    const pending = this.#pendingPasses.value;
    const frame = pending !== 0 && this.lab.answer.value?.focus?.frame;
    if (!frame) return;
    this.#pendingPasses.value -= Math.sign(pending);
    this.#show(pending > 0 ? frame.nextPassEnd : frame.previousPassEnd);
  }

  /** Updates fall due by the clock. While the engine is busy they add up, and are asked as one. */
  #play(): () => void {
    let due = 0;
    let then: number | undefined;
    const tick = (now: number) => {
      request = requestAnimationFrame(tick);
      due += ((now - (then ?? now)) / 1000) * this.speed.value;
      then = now;
      if (!this.lab.answer.value) return;
      if (this.position.value === this.length.value) return this.#halt();
      if (due >= 1) this.#show(this.position.value + Math.floor(due));
      due %= 1;
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }
}
