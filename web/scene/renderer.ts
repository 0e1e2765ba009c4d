import { OrthographicCamera, WebGLRenderer } from "three";
import { Layers } from "./layers.ts";
import type { Lens, Rectangle } from "./lens.ts";
import type { Picture, Style } from "./picture.ts";
import { add } from "./vector.ts";

/** Nothing in the scene is farther than this from its centre. */
const depth = 4;
/** How long a browser gets to restore a lost context before a new one is asked for. */
const patience = 2000;

export interface Shot {
  picture: Picture;
  lens: Lens;
  style: Style;
  /** The part of the target that the shot may cover. */
  frame: Rectangle;
}

function aim(camera: OrthographicCamera, { lens, frame }: Shot): void {
  const { area, up, toward, centre, scale } = lens;
  camera.left = (frame.left - area.left - area.width / 2) / scale;
  camera.right = camera.left + frame.width / scale;
  camera.top = (area.top + area.height / 2 - frame.top) / scale;
  camera.bottom = camera.top - frame.height / scale;
  camera.updateProjectionMatrix();
  camera.position.set(...centre);
  camera.up.set(...up);
  camera.lookAt(...add(centre, toward, -1));
}

/** A WebGL context that draws off screen, for any number of canvases in turn. */
class Device {
  readonly #renderer: WebGLRenderer;
  readonly #layers = new Layers();
  readonly #camera = new OrthographicCamera(-1, 1, 1, -1, -depth, depth);

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.sortObjects = false;
  }

  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  draw(target: CanvasRenderingContext2D, shot: Shot): void {
    const { frame } = shot;
    const { a: ratio, e: shiftX, f: shiftY } = target.getTransform();
    const pixels = (size: number) => Math.max(Math.round(size * ratio), 1);
    const [width, height] = [pixels(frame.width), pixels(frame.height)];
    const canvas = this.#reserve(width, height);
    this.#renderer.setViewport(0, canvas.height - height, width, height);
    aim(this.#camera, shot);
    this.#layers.show(shot.picture, shot.lens, shot.style, ratio);
    this.#renderer.render(this.#layers.scene, this.#camera);
    target.save();
    target.resetTransform();
    const [left, top] = [
      Math.round(frame.left * ratio + shiftX),
      Math.round(frame.top * ratio + shiftY),
    ];
    target.drawImage(canvas, 0, 0, width, height, left, top, width, height);
    target.restore();
  }

  /** Gives back the memory of a very large picture. */
  shrink(): void {
    this.#renderer.setSize(1, 1, false);
  }

  dispose(): void {
    this.#layers.dispose();
    this.#renderer.dispose();
    if (!this.isLost) this.#renderer.forceContextLoss();
  }

  // Resizing is slow, so the canvas only grows, and smaller shots use a corner of it.
  #reserve(width: number, height: number): HTMLCanvasElement {
    const canvas = this.#renderer.domElement;
    if (canvas.width < width || canvas.height < height) {
      this.#renderer.setSize(Math.max(canvas.width, width), Math.max(canvas.height, height), false);
    }
    return canvas;
  }
}

// Browsers allow a page only a few WebGL contexts, so all scenes share one.
let device: Device | null = null;
let replacement: ReturnType<typeof setTimeout> | undefined;
const users = new Set<() => void>();

function redrawAll(): void {
  clearTimeout(replacement);
  replacement = undefined;
  for (const redraw of users) redraw();
}

function discardDevice(): void {
  device?.dispose();
  device = null;
  redrawAll();
}

function openDevice(): Device | null {
  const canvas = document.createElement("canvas");
  // Our shaders smooth their own edges. Asking here keeps three.js from logging a missing WebGL.
  const context = canvas.getContext("webgl2", { antialias: false });
  if (!context) return null;
  const opened = new Device(canvas, context);
  canvas.addEventListener("webglcontextrestored", redrawAll);
  return opened;
}

export type Renderer = Pick<Device, "draw" | "shrink">;

/** Only for those who hold a share. "lost" is followed by a call to redraw when that is over. */
export function sharedRenderer(): Renderer | "missing" | "lost" {
  device ??= openDevice();
  if (!device?.isLost) return device ?? "missing";
  replacement ??= setTimeout(discardDevice, patience);
  return "lost";
}

/** Takes a share in the renderer, until the returned function is called. The last one frees it. */
export function shareRenderer(redraw: () => void): () => void {
  users.add(redraw);
  return () => {
    users.delete(redraw);
    if (users.size === 0) discardDevice();
  };
}
