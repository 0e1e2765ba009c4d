import { expect, test } from "vitest";
import { publicFiles } from "./shared-data.ts";
import { jsonOf } from "./support.ts";

const relativeError = (found, wanted) =>
  Math.hypot(...wanted.map((value, at) => found[at] - value)) / Math.hypot(...wanted);

if (publicFiles.length === 0) test.skip("public data files (../shared/data is not there)");

for (const { file, path, args, fits, featureCount, rows, skipped, positiveRows } of publicFiles) {
  test(`${file} gives its known rows and planes`, () => {
    const result = jsonOf("fit", path, ...args, "--solvers", Object.keys(fits).join());
    expect(result).toMatchObject({ rows, skipped, positiveRows });
    expect(result.features).toHaveLength(featureCount);
    for (const [solver, wanted] of Object.entries(fits)) {
      const { w, b, objective } = result.fits.find((fit) => fit.solver === solver);
      expect(relativeError(w, wanted.w), solver).toBeLessThan(1e-4);
      // An SVM's b need not be unique.
      if (solver !== "svm") expect(relativeError([b], [wanted.b]), solver).toBeLessThan(1e-4);
      if (!wanted.objective) continue;
      expect(relativeError([objective], [wanted.objective]), solver).toBeLessThan(1e-7);
    }
  });
}
