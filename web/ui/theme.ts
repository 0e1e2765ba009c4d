import type { PlaneName } from "../engine/solution.ts";

const light = {
  page: "#f3f5f8",
  surface: "#ffffff",
  scene: "#fbfcfe",
  field: "#eef1f6",
  line: "#e0e5ec",
  edge: "#8590a2",
  ink: "#16202e",
  muted: "#556174",
  accent: "#2b55d9",
  "accent-soft": "#e9eeff",
  "on-accent": "#ffffff",
  good: "#0a7146",
  warning: "#8f5400",
  danger: "#b42318",

  positive: "#2878e0",
  negative: "#d97a00",

  perceptron: "#d92d20",
  "batch-perceptron": "#96511c",
  pocket: "#a3269e",
  "least-squares": "#00876c",
  lms: "#5b7f00",
  "ho-kashyap": "#007c9e",
  fisher: "#7a4fe8",
  svm: "#27344a",
  logistic: "#8f7400",
  yours: "#dc00d2",
  bayes: "#6b7585",
};

/** Every colour of the product, as #rrggbb. Each is also the CSS variable `--<name>`. */
export type Palette = typeof light;

const dark: Palette = {
  page: "#0b0f15",
  surface: "#151b25",
  scene: "#0f141c",
  field: "#212a38",
  line: "#283243",
  edge: "#6c7a90",
  ink: "#e7ecf3",
  muted: "#a0adbf",
  accent: "#86a8ff",
  "accent-soft": "#1e2a4a",
  "on-accent": "#0b1530",
  good: "#5ed3a0",
  warning: "#f0b75a",
  danger: "#ff968c",

  positive: "#56a5ff",
  negative: "#ffab3d",

  perceptron: "#ff6a5c",
  "batch-perceptron": "#dba070",
  pocket: "#ea8df0",
  "least-squares": "#1fc29a",
  lms: "#abd44e",
  "ho-kashyap": "#4fcdf0",
  fisher: "#ab8fff",
  svm: "#dfe7f5",
  logistic: "#e8cf4f",
  yours: "#f23dff",
  bayes: "#97a2b3",
};

export const palettes = { light, dark };

/** Dash and gap lengths, in line widths, so that colour is never a plane's only cue. */
export const dashes: Record<PlaneName, readonly number[]> = {
  perceptron: [4, 2],
  "batch-perceptron": [4, 1.5, 1, 1.5, 1, 1.5],
  pocket: [2, 2],
  "least-squares": [1, 1.25],
  lms: [1, 3],
  "ho-kashyap": [2.5, 1, 2.5, 4],
  fisher: [5, 1.5, 1, 1.5],
  svm: [],
  logistic: [8, 2],
  yours: [7, 1, 2.5, 1],
  bayes: [3, 4],
};
