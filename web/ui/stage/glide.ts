import { signal } from "@preact/signals";

const milliseconds = 320;

/** Eases a value over from where it was to wherever it should now be. */
export class Glide<T> {
  readonly #way = signal<{ from: T; share: number } | null>(null);
  #frame = 0;

  constructor(readonly mix: (from: T, to: T, share: number) => T) {}

  toward(target: T): T {
    const way = this.#way.value;
    return way ? this.mix(way.from, target, way.share) : target;
  }

  start(from: T): void {
    this.stop();
    const began = performance.now();
    const advance = () => {
      const time = (performance.now() - began) / milliseconds;
      this.#way.value = time < 1 ? { from, share: 1 - (1 - time) ** 3 } : null;
      if (time < 1) this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#way.value = null;
  }
}
