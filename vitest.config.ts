import { defineConfig } from "vitest/config";
import { sourcePlugins } from "./scripts/plugins/index.ts";

export default defineConfig({
  plugins: sourcePlugins(),
  test: { include: ["tests/web/**/*.test.ts"], testTimeout: 120_000 },
});
