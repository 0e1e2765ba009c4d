// Times libsvm-js for peers.ts, which ends this process if the first fit takes too long.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FitRequest } from "./peers.ts";
import { bestOf } from "./timing.js";

const { file, rows, C }: FitRequest = JSON.parse(process.argv[2] ?? "");
const Svm = await createRequire(import.meta.url)("libsvm-js/wasm");
const tell = (message: unknown) => new Promise((sent) => process.send?.(message, sent));

const values = new Float64Array(new Uint8Array(readFileSync(file)).buffer);
const features = values.length / rows - 1;
const y = [...values.subarray(0, rows)];
const x = y.map((_, row) => [
  ...values.subarray(rows + row * features, rows + (row + 1) * features),
]);

const svm = new Svm({ kernel: Svm.KERNEL_TYPES.LINEAR, cost: C, quiet: true });
await tell("started");
const start = performance.now();
svm.train(x, y);
const first = performance.now() - start;
await tell("trained");
const ms = first > 1000 ? first : (await bestOf(() => svm.train(x, y), 2)).ms;

// The saved model scores its first label as positive, and has a line for each support vector.
const [head = "", body = ""] = (svm.serializeModel() as string).split("\nSV\n");
const sign = Number(/^label (\S+)/m.exec(head)?.[1]);
const w = new Array<number>(features).fill(0);
for (const line of body.trim().split("\n")) {
  const [weight, ...entries] = line.trim().split(" ");
  entries.forEach((entry, column) => {
    w[column] = (w[column] ?? 0) + sign * Number(weight) * Number(entry.split(":")[1]);
  });
}
await tell({ ms, w, b: -sign * Number(/^rho (\S+)/m.exec(head)?.[1]) });
process.disconnect();
