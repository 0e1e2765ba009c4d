import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = "../shared/data";
const expected = join(folder, "expected.json");

/** Public data files with their known results. They are not part of the repository. */
export const publicFiles = existsSync(expected)
  ? JSON.parse(readFileSync(expected, "utf8")).map((entry) => ({
      ...entry,
      path: join(folder, entry.file),
    }))
  : [];
