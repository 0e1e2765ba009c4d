import { defaults } from "../../../web/experiment/parameters.ts";

export async function useStandardControls(page) {
  await page.getByRole("button", { name: "Standard controls" }).click();
}

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.locator("hyperplane-lab").dispatchEvent("drop", { dataTransfer });
}

/** An experiment on a user's own points, in two overlapping classes. */
export function customExperiment(rows, names = {}) {
  const y = Int8Array.from({ length: rows }, (_, row) => (row % 2 ? 1 : -1));
  const x = Float64Array.from(
    { length: rows * 2 },
    (_, cell) => Math.sin(cell * cell) + y[cell >> 1] / 2,
  );
  const points = {
    x,
    y,
    features: ["a", "b"],
    label: "class",
    positive: "yes",
    negative: "no",
    ...names,
  };
  return { ...defaults, data: "custom", points };
}

/** Counts what costs a device something, in `window.usage`. Call it before opening a page. */
export function meterUsage(page) {
  return page.addInitScript(() => {
    const usage = { frames: 0, timers: 0, workers: new Set(), contexts: new Set() };
    window.usage = usage;
    const count = (name, field) => {
      const original = window[name];
      window[name] = (...args) => {
        usage[field]++;
        return original(...args);
      };
    };
    count("requestAnimationFrame", "frames");
    count("setTimeout", "timers");
    count("setInterval", "timers");
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        usage.workers.add(this);
      }
      terminate() {
        usage.workers.delete(this);
        super.terminate();
      }
    };
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (context && kind.startsWith("webgl")) usage.contexts.add(context);
        return context;
      };
    }
  });
}

export const usageOf = (page) =>
  page.evaluate(() => ({
    activity: usage.frames + usage.timers,
    workers: usage.workers.size,
    contexts: [...usage.contexts].filter((context) => !context.isContextLost()).length,
  }));
