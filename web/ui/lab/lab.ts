import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { connectEngine } from "../../engine/client.ts";
import type { EngineClient, Solution } from "../../engine/solution.ts";
import type { Experiment, PanelName } from "../../experiment/experiment.ts";
import { readLink } from "../../experiment/link.ts";
import { computedKeys, defaults } from "../../experiment/parameters.ts";
import type { Points } from "../../experiment/points.ts";
import { leaveData } from "../../experiment/presets.ts";
import { revise } from "../../experiment/revise.ts";
import { readSetting } from "../../experiment/validate.ts";
import { describeError, type Message } from "../../messages/problem.ts";
import { inEnglish, type Language, loadLanguage } from "../../messages/translate.ts";
import { palettes } from "../theme.ts";
import { History } from "./history.ts";
import { specimenNamer } from "./specimen-names.ts";
import { isFramed, isWide, prefersDark } from "./surroundings.ts";

export type OpenDialog =
  | { name: "share" | "export" | "lessons" | "settings" }
  | { name: "import"; source?: File | string };

const same = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.join() === b.join());

const computesAlike = (a: Experiment, b: Experiment) =>
  computedKeys.every((key) => same(a[key], b[key]));

/** One element's state. Controls make a new experiment, the engine answers it, and views read both. */
export class Lab {
  readonly history = new History(defaults);
  readonly experiment: ReadonlySignal<Experiment> = this.history.present;
  /** The newest answer. While a fit runs, it is that of an earlier experiment. */
  readonly newest = signal<Solution | null>(null);
  /** The newest answer as views show it. Exports and the element's API keep the data's own names. */
  readonly solution = computed(() => this.newest.value && this.#namer.value(this.newest.value));
  /** The solution once it has caught up with the experiment, and null until then. */
  readonly answer = signal<Solution | null>(null);
  /** From 0 to 1 while a slow fit runs. */
  readonly progress = signal<number | null>(null);
  /** A passing message. The experiment stands. */
  readonly notice = signal<Message | null>(null);
  /** Why the link did not open. While it is set, no data is shown. */
  readonly refusal = signal<Message | null>(null);
  /** Why the engine has no answer to the current experiment. */
  readonly failure = signal<Message | null>(null);
  readonly dialog = signal<OpenDialog | null>(null);
  /** False while the element is off screen or its slide is hidden: nothing may animate. */
  readonly visible = signal(true);
  /** Whether the element is the page itself, and not a part of someone else's. */
  readonly isPage = signal(false);
  readonly t = signal(inEnglish);
  /** The user's own points as they last were. They outlast a visit to other data. */
  readonly ownPoints = signal<Points | null>(null);

  readonly language = computed<Language>(() => {
    const { lang } = this.experiment.value;
    return lang === "auto" ? (navigator.language.startsWith("zh") ? "zh" : "en") : lang;
  });
  readonly languageTag = computed(() => (this.language.value === "zh" ? "zh-Hans" : "en"));
  readonly theme = computed(() => {
    const { theme } = this.experiment.value;
    return theme === "auto" ? (prefersDark.value ? "dark" : "light") : theme;
  });
  readonly projector = computed(() => this.experiment.value.projector);
  readonly palette = computed(() => palettes[this.theme.value]);
  readonly compact = computed(() => !this.isPage.value || this.experiment.value.view === "embed");
  /** Whether a plain wheel or one vertical finger must scroll the page, and not move the scene. */
  readonly yieldsScrolling = computed(() => this.compact.value || isFramed || !isWide.value);

  /** The scene with its legend, as a high-resolution PNG. Set by the stage while it can draw. */
  capture: (() => Promise<Blob>) | null = null;

  readonly #namer = computed(() => specimenNamer(this.t.value));
  #engine: EngineClient | null = null;
  #asked: Experiment | null = null;

  constructor() {
    // A lesson's points are its author's, and must not displace the user's.
    this.experiment.subscribe(({ points, lesson }) => lesson || this.#keep(points));
  }

  get engine(): EngineClient {
    this.#engine ??= connectEngine();
    return this.#engine;
  }

  /** Starts answering experiments. The function that it returns stops, and frees the engine. */
  start(): () => void {
    const effects = [
      effect(() => {
        if (!this.refusal.value) void this.#solve(this.experiment.value);
      }),
      effect(() => void this.#speak(this.language.value)),
    ];
    return () => {
      for (const stop of effects) stop();
      this.#engine?.dispose();
      this.#engine = null;
      this.#forget();
    };
  }

  shows(panel: PanelName): boolean {
    return !this.compact.value || this.experiment.value.panels.includes(panel);
  }

  /** An undoable change. Changes that name the same gesture undo as one, until `endGesture`. */
  change(change: Partial<Experiment>, gesture?: string): boolean {
    return this.#attempt(() => {
      const current = this.experiment.peek();
      const keys = Object.keys(change) as (keyof Experiment)[];
      if (keys.every((key) => same(change[key], current[key]))) return;
      this.history.push(revise(current, change), gesture);
      this.#keep(change.points);
      this.refusal.value = this.notice.value = null;
    });
  }

  /** A change to another data set, as opposed to an edit of this one. */
  changeData(change: Partial<Experiment>): boolean {
    return this.change({ ...leaveData(this.experiment.peek(), this.compact.peek()), ...change });
  }

  /** A change to one setting, from its text as a link spells it. */
  set(key: string, text: string, gesture?: string): boolean {
    let changed = false;
    this.#attempt(() => {
      changed = this.change(readSetting(key, text.trim()), gesture);
    });
    return changed;
  }

  endGesture(): void {
    this.history.endGesture();
  }

  /** A change that undo passes over: the camera, the timeline, the open tab. */
  adjust(change: Partial<Experiment>): boolean {
    return this.#attempt(() => {
      this.history.present.value = revise(this.experiment.peek(), change);
    });
  }

  /** Replaces the whole experiment, undoably once there has been one to go back to. */
  open(experiment: Experiment): void {
    batch(() => {
      this.refusal.value = this.notice.value = null;
      if (this.#engine) this.history.push(experiment);
      else this.history.present.value = experiment;
      // Whoever sets a link is owed a result, even the same one again.
      this.#asked = null;
    });
  }

  openLink(link: string): void {
    try {
      this.open(readLink(link));
    } catch (error) {
      batch(() => {
        this.refusal.value = describeError(error);
        this.#forget();
      });
    }
  }

  report(error: unknown): void {
    this.notice.value = describeError(error);
  }

  retry(): void {
    this.#asked = null;
    void this.#solve(this.experiment.peek());
  }

  #keep(points?: Points | null): void {
    if (points?.y.length) this.ownPoints.value = points;
  }

  #forget(): void {
    this.#asked = this.newest.value = this.answer.value = this.progress.value = null;
  }

  #attempt(action: () => void): boolean {
    try {
      batch(action);
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  async #solve(experiment: Experiment): Promise<void> {
    if (this.#asked && computesAlike(this.#asked, experiment)) return;
    this.#asked = experiment;
    this.answer.value = this.failure.value = null;
    const isNewest = () => this.#asked === experiment;
    try {
      const solution = await this.engine.solve(experiment, (fraction) => {
        if (isNewest()) this.progress.value = fraction;
      });
      if (!solution || !this.#asked) return;
      batch(() => {
        this.newest.value = solution;
        if (isNewest()) this.answer.value = solution;
      });
    } catch (error) {
      if (isNewest()) this.failure.value = describeError(error);
    } finally {
      if (isNewest()) this.progress.value = null;
    }
  }

  async #speak(language: Language): Promise<void> {
    try {
      const translate = await loadLanguage(language);
      if (language === this.language.peek()) this.t.value = translate;
    } catch (error) {
      this.report(error);
    }
  }
}
