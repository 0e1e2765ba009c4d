import type { Points } from "../experiment/points.ts";
import type { Message } from "../messages/problem.ts";
import type { Choice } from "./choose/select.ts";
import type { Preview } from "./preview.ts";
import type { ReadOptions } from "./read/table.ts";

// One worker reads one source in one way. Cancelling is terminating it.

export type Request =
  | { kind: "read"; source: Blob | string; options: ReadOptions }
  | { kind: "choose"; wishes: Partial<Choice> }
  | { kind: "gather" };

export type Reply =
  | { kind: "progress"; fraction: number }
  | { kind: "sheets"; names: string[] }
  | { kind: "preview"; preview: Preview }
  | { kind: "points"; points: Points }
  | { kind: "failure"; problem: Message };
