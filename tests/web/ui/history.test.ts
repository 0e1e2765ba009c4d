import { expect, test } from "vitest";
import { defaults } from "../../../web/experiment/parameters.ts";
import { History } from "../../../web/ui/lab/history.ts";

const at = (overlap) => ({ ...defaults, overlap });

test("a gesture is one entry, and the next gesture another", () => {
  const history = new History(at(0));
  for (const overlap of [0.1, 0.2, 0.3]) history.push(at(overlap), "drag");
  history.endGesture();
  history.push(at(0.4), "drag");
  history.undo();
  expect(history.present.value.overlap).toBe(0.3);
  history.undo();
  expect([history.present.value.overlap, history.canUndo.value]).toEqual([0, false]);
  history.redo();
  expect(history.present.value.overlap).toBe(0.3);
  history.push(at(0.9));
  expect(history.canRedo.value).toBe(false);
});

test("old copies of large data are let go, but never the last", () => {
  const large = () => ({ ...defaults, points: { x: { byteLength: 300 * 2 ** 20 }, features: [] } });
  const history = new History(large());
  for (let edit = 0; edit < 5; edit++) history.push(large());
  expect(history.canUndo.value).toBe(true);
  history.undo();
  expect(history.canUndo.value).toBe(false);
});

test("undo keeps the camera, unless it goes back to another space", () => {
  const history = new History({ ...at(0), dimensions: 2 });
  history.push(at(0));
  history.push({ ...at(0.5), camera: [10, 20, 1] });
  history.undo();
  expect(history.present.value).toMatchObject({ overlap: 0, camera: [10, 20, 1] });
  history.undo();
  expect(history.present.value.camera).toBeNull();
});
