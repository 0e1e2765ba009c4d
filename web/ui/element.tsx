import { effect } from "@preact/signals";
import { render } from "preact";
import type { Result } from "../engine/results.ts";
import { writeLink } from "../experiment/link.ts";
import { takeOverPage } from "../site/page.ts";
import { Lab } from "./lab/lab.ts";
import hostCss from "./layout/host.css?inline";
import { Root } from "./layout/root.tsx";

/** `<hyperplane-lab>`, as docs/embedding.md describes it. */
export class HyperplaneLab extends HTMLElement {
  static readonly observedAttributes = ["link"];

  /** The first result. It rejects if there is none because the link is at fault. */
  readonly ready: Promise<Result>;

  readonly #lab = new Lab();
  readonly #shadow = this.attachShadow({ mode: "open" });
  #settle: { resolve(result: Result): void; reject(error: Error): void } | undefined;
  #givenLink = "";
  #connection: AbortController | undefined;

  constructor() {
    super();
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The element shows the cause itself, so a page that never asks is not told twice.
    this.ready.catch(() => {});
  }

  get link(): string {
    return this.#lab.refusal.peek() ? this.#givenLink : writeLink(this.#lab.experiment.peek());
  }

  set link(link: string) {
    this.#givenLink = link;
    this.#lab.openLink(link);
  }

  get result(): Result | null {
    return this.#lab.newest.peek()?.result ?? null;
  }

  attributeChangedCallback(_name: string, _old: string | null, link: string | null): void {
    this.link = link ?? "";
  }

  connectedCallback(): void {
    this.#adoptEarlyLink();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#render(null);

    let started = false;
    const start = () => {
      if (!started) this.#start(signal);
      started = true;
    };
    const observer = new IntersectionObserver(
      (entries) => {
        const onScreen = entries.at(-1)?.isIntersecting ?? false;
        this.#lab.visible.value = onScreen;
        if (onScreen) start();
      },
      { rootMargin: "100px" },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());

    if (this.hasAttribute("page")) {
      takeOverPage(this.#lab, signal);
      start();
    }
  }

  disconnectedCallback(): void {
    render(null, this.#shadow);
    this.#connection?.abort();
  }

  /** A `link` that was set before this script ran would hide the accessor. */
  #adoptEarlyLink(): void {
    const early = Object.getOwnPropertyDescriptor(this, "link");
    if (!early) return;
    Reflect.deleteProperty(this, "link");
    this.link = early.value;
  }

  #render(lab: Lab | null): void {
    render(
      <>
        <style>{hostCss}</style>
        {lab && <Root lab={lab} />}
      </>,
      this.#shadow,
    );
  }

  #start(signal: AbortSignal): void {
    const lab = this.#lab;
    signal.addEventListener("abort", lab.start());
    signal.addEventListener(
      "abort",
      effect(() => this.#announce()),
    );
    this.#render(lab);
    // Without its font the element is only plainer.
    import("./page-font.ts").then(
      ({ installPageFont }) => installPageFont(),
      () => {},
    );
  }

  #announce(): void {
    const lab = this.#lab;
    const problem = lab.refusal.value ?? lab.failure.value;
    const answer = lab.answer.value;
    // Listeners run after the effect, so that what they read and set is no part of it. `ready`
    // settles last, so that whoever awaits it and then sets a link hears only that link's result.
    queueMicrotask(() => {
      if (problem) {
        const error = new Error(lab.t.peek()(problem.key, problem.values));
        this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
        this.#settle?.reject(error);
      } else if (answer) {
        this.dispatchEvent(new CustomEvent("result", { detail: answer.result, bubbles: true }));
        this.#settle?.resolve(answer.result);
      }
    });
  }
}
