import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Solution } from "../../engine/solution.ts";
import type { Points } from "../../experiment/points.ts";
import { type Box, mixBoxes } from "../../scene/box.ts";
import { type Camera, flatCamera, mixCameras, tidy } from "../../scene/camera.ts";
import { dotRadius, type Pixel, project } from "../../scene/lens.ts";
import { dot } from "../../scene/vector.ts";
import type { Lab } from "../lab/lab.ts";
import { prefersReducedMotion } from "../lab/surroundings.ts";
import { dataTopic, type Framing, homeCamera, reframe, type Space } from "./framing.ts";
import type { Tool } from "./gestures.ts";
import { Glide } from "./glide.ts";
import { leastAtRest, Pace } from "./pace.ts";
import { dataDrawings } from "./pictures/data-drawing.ts";
import { type Drawing, Sketch } from "./pictures/sketch.ts";
import { type Size, shotsFor, styleFor } from "./shots.ts";

/** The width of the column of buttons, in label sizes. */
const buttonsWidth = 3.6;

/** One stage's state: from the lab's solution to the shots that are painted. */
export class StageState {
  readonly size = signal<Size>({ width: 0, height: 0 });
  /** The solution on stage. It changes together with its framing. */
  readonly shown = signal<(Framing & { solution: Solution }) | null>(null);
  readonly editing = signal(false);
  /** Gets pointers and keys before the camera does. */
  readonly tool = signal<Tool | null>(null);
  /** The row whose values are shown. */
  readonly inspected = signal<number | null>(null);
  /** Points made by editing, with the topic of the data that they came from. */
  readonly edits = new WeakMap<Points, string>();

  readonly #pace = new Pace();
  /** How long the drawings took to make, until they are painted. */
  #sketching = 0;
  readonly #drawWeights = signal<typeof dataDrawings | null>(null);
  readonly #boxGlide = new Glide<Box>(mixBoxes);
  readonly #cameraGlide = new Glide<Camera>(mixCameras);
  /** The camera while a gesture moves it. The link gets it when the gesture ends. */
  readonly #steered = signal<Camera | null>(null);
  /** The link's camera belongs to the 3D view of lifted data, so its flat view has its own. */
  readonly #sourceCamera = signal(flatCamera);
  readonly #linkCamera = computed(() => this.lab.experiment.value.camera);

  constructor(readonly lab: Lab) {}

  readonly camera = computed(() => {
    const shown = this.shown.value;
    const settled = shown?.space === "source" ? this.#sourceCamera.value : this.#linkCamera.value;
    return this.#cameraGlide.toward(this.#steered.value ?? settled ?? shown?.home ?? flatCamera);
  });

  readonly allowance = computed(() => {
    const paced = this.#pace.allowance.value;
    // A point must not vanish from under the hand that moves it.
    return this.editing.value ? { ...paced, now: paced.atRest } : paced;
  });

  /** The main drawing, then any inset. */
  readonly drawings = computed<Drawing[]>(() => {
    const shown = this.shown.value;
    const draw = shown?.space === "weights" ? this.#drawWeights.value : dataDrawings;
    if (!shown || !draw) return [];
    const box = this.#boxGlide.toward(shown.box);
    const { palette, t } = this.lab;
    const allowance = this.allowance.value;
    const began = performance.now();
    const drawings = draw(new Sketch(shown.solution, box, palette.value, t.value, allowance));
    this.#sketching = performance.now() - began;
    return drawings;
  });

  readonly shots = computed(() => {
    const size = this.size.value;
    if (size.width < 1 || size.height < 1) return [];
    const style = styleFor(this.lab.palette.value, this.lab.projector.value, size);
    const pictures = this.drawings.value.map(({ picture }) => picture);
    return shotsFor(pictures, this.camera.value, style, size, buttonsWidth * style.textSize);
  });

  /** Follows the lab, until the returned function is called. */
  start(): () => void {
    const stop = effect(() => {
      const [solution, editing] = [this.lab.solution.value, this.editing.value];
      untracked(() => this.#show(solution, editing));
    });
    return () => {
      stop();
      this.#pace.stop();
      this.#boxGlide.stop();
      this.#cameraGlide.stop();
    };
  }

  /** Hears how many milliseconds the shots took to paint. */
  painted(painting: number): void {
    const points = this.drawings.peek()[0]?.rows.size ?? 0;
    const sketching = this.#sketching;
    this.#sketching = 0;
    this.#pace.record({ points, sketching, painting });
  }

  /** Null takes back the gesture so far. */
  steer(camera: Camera | null): void {
    this.#cameraGlide.stop();
    this.#steered.value = camera;
  }

  /** Ends a gesture. */
  settle(): void {
    const camera = this.#steered.value;
    if (camera) this.#keep(tidy(camera));
  }

  flyTo(camera: Camera): void {
    this.#fly(() => this.#keep(tidy(camera)));
  }

  resetView(): void {
    const shown = this.shown.value;
    if (!shown) return;
    this.#fly(() => {
      this.shown.value = { ...shown, home: homeCamera(shown.solution, shown.space, shown.box) };
      this.#keep(null);
    });
  }

  /** The row drawn at a pixel: the nearest to the viewer, or failing that one within `slop`. */
  rowAt([x, y]: Pixel, slop: number): number | null {
    const [shot] = this.shots.value;
    const [drawing] = this.drawings.value;
    if (!shot || !drawing) return null;
    const radius = dotRadius(shot.picture, shot.lens, shot.style);
    let best: { row: number | null; miss: number } = { row: null, miss: radius + slop };
    for (const [row, p] of drawing.rows) {
      const [px, py] = project(shot.lens, p);
      const distance = Math.hypot(px - x, py - y);
      const miss = distance <= radius ? -dot(p, shot.lens.toward) : distance;
      if (miss < best.miss) best = { row, miss };
    }
    return best.row;
  }

  get #mayAnimate(): boolean {
    return this.lab.visible.value && !prefersReducedMotion.value;
  }

  #fly(move: () => void): void {
    batch(() => {
      if (this.#mayAnimate) this.#cameraGlide.start(this.camera.value);
      move();
    });
  }

  #keep(camera: Camera | null): void {
    batch(() => {
      this.#steered.value = null;
      if (this.shown.value?.space === "source") this.#sourceCamera.value = camera ?? flatCamera;
      else this.lab.adjust({ camera });
    });
  }

  #show(solution: Solution | null, editing: boolean): void {
    const old = this.shown.value ?? undefined;
    if (solution?.view !== old?.solution.view) this.inspected.value = null;
    if (!solution) {
      this.shown.value = null;
      return;
    }
    const { points, lift, space: asked } = solution.experiment;
    let space: Space = editing && lift !== "none" ? "source" : "data";
    if (asked === "weights" && solution.result.features.length === 2) space = "weights";
    if (space === "weights") this.#loadWeights();

    const editedFrom = points && this.edits.get(points);
    const showsFeatures = solution.view.axes.every(({ kind }) => kind === "feature");
    const hold = editing && space !== "weights" && showsFeatures && Boolean(editedFrom);
    const framing = reframe(old, solution, {
      space,
      hold,
      data: editedFrom ?? dataTopic(solution),
    });
    // Every frame of a glide makes the drawing anew, which a large data set cannot afford.
    if (old?.topic !== framing.topic || solution.result.rows > leastAtRest) this.#boxGlide.stop();
    else if (old.box !== framing.box && this.#mayAnimate) {
      this.#boxGlide.start(this.#boxGlide.toward(old.box));
    }
    this.shown.value = { ...framing, solution };
  }

  #loadWeights(): void {
    import("./pictures/weight-drawing.ts").then(
      ({ weightDrawings }) => {
        this.#drawWeights.value = weightDrawings;
      },
      () => {
        this.lab.notice.value = { key: "app.downloadFailed" };
      },
    );
  }
}
