import { Scene } from "three";
import dotVertex from "../../shaders/dot.vert?raw";
import lineFragment from "../../shaders/line.frag?raw";
import lineVertex from "../../shaders/line.vert?raw";
import markFragment from "../../shaders/mark.frag?raw";
import planeFragment from "../../shaders/plane.frag?raw";
import planeVertex from "../../shaders/plane.vert?raw";
import shadingFragment from "../../shaders/shading.frag?raw";
import solidFragment from "../../shaders/solid.frag?raw";
import { Batch } from "./batch.ts";
import { normalized, steepness } from "./field.ts";
import { farWalls, figures } from "./figures.ts";
import { dotRadius, type Lens } from "./lens.ts";
import {
  type Colour,
  type Dots,
  type Glyph,
  type Line,
  markGlyphs,
  type Picture,
  type Shading,
  type Style,
  shadingKinds,
  solidGlyphs,
} from "./picture.ts";
import { clamp, dot, length, origin, subtract, type Vector, withCoordinate } from "./vector.ts";

const rgb = (colour: Colour) =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16) / 255);
const rgba = (colour: Colour, opacity = 1) => [...rgb(colour), opacity];

/** The two triangles of a line's segment: which end, and which side of it. */
const quad = [
  [0, -1],
  [1, -1],
  [1, 1],
  [0, -1],
  [1, 1],
  [0, 1],
] as const;

function fillPolygons(batch: Batch, polygons: { corners: Vector[]; colour: number[] }[]): void {
  batch.fill((vertex) => {
    for (const { corners, colour } of polygons) {
      for (let last = 2; last < corners.length; last++) {
        for (const index of [0, last - 1, last]) vertex(corners[index] ?? origin, colour);
      }
    }
  });
}

function fillDots(batch: Batch, glyphs: readonly Glyph[], groups: Dots[], radius: number): void {
  batch.fill((vertex) => {
    for (const { at, glyph, colour, opacity, size = 1 } of groups) {
      if (!glyphs.includes(glyph)) continue;
      const look = [...rgba(colour, opacity), glyphs.indexOf(glyph), radius * size];
      for (const p of at) vertex(p, look);
    }
  });
}

function fillLines(batch: Batch, lines: Line[], lens: Lens, weight: number): void {
  batch.fill((vertex) => {
    for (const { through, pen } of lines) {
      if (pen.width === 0) continue;
      const dashes = Array.from({ length: 6 }, (_, index) => pen.dashes?.[index] ?? 0);
      const look = [...rgba(pen.colour, pen.opacity), ...dashes, pen.width * weight];
      let travelled = 0;
      through.slice(1).forEach((to, index) => {
        const from = through[index] ?? to;
        const step = subtract(to, from);
        const [x, y] = [dot(step, lens.right), dot(step, lens.up)];
        const span = Math.hypot(x, y);
        if (span === 0) return;
        for (const [end, side] of quad) {
          const along = travelled + end * span * lens.scale;
          vertex(end ? to : from, [-y / span, x / span, side, along], look);
        }
        travelled += span * lens.scale;
      });
    }
  });
}

function shadowsOf({ dots, shadows, crowd }: Picture, lens: Lens): Dots[] {
  if (!shadows || lens.flat || lens.toward[2] < 0.05 || crowd > 3000) return [];
  return dots
    .filter(({ glyph }) => solidGlyphs.some((solid) => solid === glyph))
    .map(({ at, colour }) => ({
      at: at.map((p) => withCoordinate(p, 2, -lens.half[2])),
      glyph: "shadow",
      colour,
      size: 1.3,
      opacity: 0.2,
    }));
}

/** The three.js scene: a few batches, drawn in a fixed order, that can show any picture. */
export class Layers {
  readonly scene = new Scene();
  // Described in shaders/prelude.glsl and shaders/shading.frag.
  readonly #uniforms: Record<string, { value: unknown }> = {};
  readonly #batches: Batch[] = [];
  readonly #shading = this.#surfaces(shadingFragment);
  readonly #shadows = this.#dots(markFragment);
  readonly #solids = this.#dots(solidFragment, true);
  readonly #planes = this.#surfaces(planeFragment);
  readonly #lines = this.#add({
    shape: "triangles",
    vertexShader: lineVertex,
    fragmentShader: lineFragment,
    attributes: { position: 3, across: 3, along: 1, colour: 4, dashes: 3, moreDashes: 3, width: 1 },
  });
  readonly #marks = this.#dots(markFragment);

  show(picture: Picture, lens: Lens, style: Style, pixelRatio: number): void {
    const radius = dotRadius(picture, lens, style);
    const { fills, lines } = figures(picture, lens);
    this.#set({
      pixelRatio,
      pixelsPerUnit: lens.scale,
      background: rgb(style.background),
      boxRadius: lens.flat ? 0 : length(lens.half),
      floorTilt: lens.toward[2],
      weight: style.weight,
    });
    this.#shade(picture.shading, lens);
    fillDots(this.#shadows, markGlyphs, shadowsOf(picture, lens), radius);
    fillDots(this.#solids, solidGlyphs, picture.dots, radius);
    fillPolygons(
      this.#planes,
      fills.map(({ corners, finish }) => ({ corners, colour: rgba(finish.colour, finish.fill) })),
    );
    fillLines(this.#lines, lines, lens, style.weight);
    fillDots(this.#marks, markGlyphs, picture.dots, radius);
  }

  dispose(): void {
    for (const batch of this.#batches) batch.dispose();
  }

  #shade(shading: Shading | null, lens: Lens): void {
    const field = shading && normalized(shading.field);
    if (!field) {
      fillPolygons(this.#shading, []);
      return;
    }
    this.#set({
      kind: shadingKinds.indexOf(shading.kind),
      plane: [...field.w, clamp(field.b, -1e9, 1e9)],
      bend: field.bend ?? origin,
      steepness: Math.min(steepness(shading.field), 1e9),
      positive: rgb(shading.positive),
      negative: rgb(shading.negative),
    });
    const colour = rgba(shading.slab, lens.flat ? 1 : 0.75);
    fillPolygons(
      this.#shading,
      farWalls(lens).map((corners) => ({ corners, colour })),
    );
  }

  #set(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      this.#uniforms[name] = { value };
    }
  }

  #surfaces(fragmentShader: string): Batch {
    const attributes = { position: 3, colour: 4 };
    return this.#add({ shape: "triangles", vertexShader: planeVertex, fragmentShader, attributes });
  }

  #dots(fragmentShader: string, solid = false): Batch {
    const attributes = { position: 3, colour: 4, glyph: 1, radius: 1 };
    return this.#add({
      shape: "points",
      vertexShader: dotVertex,
      fragmentShader,
      attributes,
      solid,
    });
  }

  #add(options: Omit<ConstructorParameters<typeof Batch>[0], "uniforms">): Batch {
    const batch = new Batch({ ...options, uniforms: this.#uniforms });
    this.#batches.push(batch);
    this.scene.add(batch.object);
    return batch;
  }
}
