import { signal } from "@preact/signals";

/** About how many points a picture may hold: now, and once the scene is at rest. */
export interface Allowance {
  now: number;
  atRest: number;
}

/** What a picture took, in milliseconds. */
export interface Effort {
  points: number;
  /** Zero if only the camera moved. */
  sketching: number;
  painting: number;
}

/** Even the weakest graphics draw this many at rest. */
export const leastAtRest = 20_000;
/** More only hide one another. */
const mostAtRest = 160_000;
/** Fewer would lose the shape of the data. */
const leastInMotion = 2500;

const frameMs = 16;
/** A picture at rest may hold up the page for this long. */
const stillMs = 80;
/** The scene is at rest when no picture has come for this long. */
export const restMs = 300;
/** Loading and resizing bring a slow picture or two on any device. */
const slowStreak = 3;

/** Finds how many points this device draws in good time. */
export class Pace {
  readonly allowance = signal<Allowance>({ now: leastAtRest, atRest: leastAtRest });

  #slowPictures = 0;
  /** The best times for one point. */
  #sketching = Number.POSITIVE_INFINITY;
  #painting = Number.POSITIVE_INFINITY;
  #rest: ReturnType<typeof setTimeout> | undefined;

  record({ points, sketching, painting }: Effort): void {
    const { now, atRest } = this.allowance.peek();
    if (points < leastInMotion && now === atRest) return;
    this.stop();
    this.#rest = setTimeout(() => this.#comeToRest(), restMs);

    // In a smaller picture the planes and walls would be counted against the points.
    if (points > leastAtRest / 2) {
      if (sketching > 0) this.#sketching = Math.min(this.#sketching, sketching / points);
      this.#painting = Math.min(this.#painting, painting / points);
    }
    const ms = sketching + painting;
    this.#slowPictures = ms > 1.5 * frameMs ? this.#slowPictures + 1 : 0;
    const drawn = Math.min(points, now);
    const fewer = Math.max(drawn * (frameMs / ms), leastInMotion);
    if (this.#slowPictures >= slowStreak && fewer < 0.7 * drawn) this.#allow(fewer, atRest);
  }

  stop(): void {
    clearTimeout(this.#rest);
  }

  #comeToRest(): void {
    this.#slowPictures = 0;
    const affordable = Math.min(stillMs / (this.#sketching + this.#painting), mostAtRest);
    // By doubling, so that noise in the times does not keep changing the picture.
    let { atRest } = this.allowance.peek();
    while (2 * atRest <= affordable) atRest *= 2;
    this.#allow(atRest, atRest);
  }

  #allow(now: number, atRest: number): void {
    const old = this.allowance.peek();
    if (now !== old.now || atRest !== old.atRest) this.allowance.value = { now, atRest };
  }
}
