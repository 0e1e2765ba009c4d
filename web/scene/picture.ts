import type { Box } from "./box.ts";
import type { Field } from "./field.ts";
import type { Vector } from "./vector.ts";

// What the scene draws, as plain values. Positions are in the box's coordinates: see box.ts.

/** As #rrggbb. */
export type Colour = string;

/** Numbered in this order by shaders/solid.frag. */
export const solidGlyphs = ["sphere", "gem", "hollow-sphere", "hollow-gem"] as const;
/** Numbered in this order by shaders/mark.frag. */
export const markGlyphs = ["ring", "diamond", "square", "cross", "disc", "shadow"] as const;
export type Glyph = (typeof solidGlyphs)[number] | (typeof markGlyphs)[number];

export interface Dots {
  at: Vector[];
  glyph: Glyph;
  colour: Colour;
  /** As a multiple of a data point's radius. */
  size?: number;
  opacity?: number;
}

export interface Pen {
  colour: Colour;
  /** In CSS pixels, before the style's `weight`. */
  width: number;
  opacity?: number;
  /** Up to three pairs of dash and gap lengths, in line widths. */
  dashes?: readonly number[];
}

/** How a surface looks: its outline, and the opacity of its inside, which has the same colour. */
export interface Finish extends Pen {
  fill?: number;
}

export interface Line {
  through: Vector[];
  pen: Pen;
}

/** A flat convex polygon. */
export interface Facet {
  corners: Vector[];
  finish: Finish;
}

/** The zeros of a field inside the box: a plane, or in a flat picture a line or a curve. */
export interface Boundary {
  field: Field;
  finish: Finish;
}

export interface Ellipsoid {
  centre: Vector;
  semiAxes: [Vector, Vector, Vector];
  finish: Finish;
}

/** Numbered in this order by shaders/shading.frag. */
export const shadingKinds = ["sides", "slab", "probability"] as const;

/** Colours the box's far walls by a score. The slab is where it lies between −1 and 1. */
export interface Shading {
  kind: (typeof shadingKinds)[number];
  field: Field;
  positive: Colour;
  negative: Colour;
  slab: Colour;
}

export interface Picture {
  box: Box;
  /** One for each axis of the box. With fewer than three, the picture is flat. */
  axisNames: string[];
  /** How many data points there are: the more, the smaller each is drawn. */
  crowd: number;
  dots: Dots[];
  lines: Line[];
  facets: Facet[];
  boundaries: Boundary[];
  ellipsoids: Ellipsoid[];
  shading: Shading | null;
  /** Whether the solid dots cast shadows on the floor. */
  shadows: boolean;
}

export interface Style {
  background: Colour;
  wall: Colour;
  grid: Colour;
  edge: Colour;
  ink: Colour;
  muted: Colour;
  /** The size of labels, in CSS pixels. */
  textSize: number;
  /** Multiplies every line's width. */
  weight: number;
}

/** A flat picture is seen from above, so its third coordinate only says what covers what. */
export const flatLayers = { under: -1.5, over: 1.5 };
