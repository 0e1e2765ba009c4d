// Model-translated from the English catalogue.
import type { Catalogue } from "../translate.ts";
import { app } from "./app.ts";
import { io } from "./io.ts";
import { lessons } from "./lessons.ts";
import { parameters } from "./parameters.ts";
import { problems } from "./problems.ts";
import { results } from "./results.ts";
import { scene } from "./scene.ts";
import { teach } from "./teach.ts";

export const chinese: Catalogue = {
  ...app,
  ...io,
  ...lessons,
  ...parameters,
  ...problems,
  ...results,
  ...scene,
  ...teach,
};
