import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { type Command, UsageError } from "./arguments.ts";
import { siteFolder } from "./site.ts";

/** Lists the hashes of what was copied, so that a later release can tell our files from others'. */
const manifestName = ".hyperplane-lab";

const hashOf = (path: string) => createHash("sha256").update(readFileSync(path)).digest("hex");

function copySite(site: string, folder: string): number {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(site, name)).isFile(),
  );
  const hashes = names.map((name) => hashOf(join(site, name)));
  const manifest = join(folder, manifestName);
  const earlier = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n") : [];
  const ours = new Set([...hashes, ...earlier]);

  const inTheWay = names.filter((name) => {
    const entry = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return entry && !(entry.isFile() && ours.has(hashOf(join(folder, name))));
  });
  if (inTheWay.length > 0) {
    throw new UsageError(
      `Nothing was copied: ${folder} has its own ${inTheWay.join(", ")}. Choose a new folder, such as ${join(folder, "lab")}.`,
    );
  }

  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), readFileSync(join(site, name)));
  }
  writeFileSync(manifest, hashes.join("\n"));
  return names.length;
}

export const copy: Command = {
  operand: "DIR",
  options: [],
  flags: [],
  async run(folder) {
    if (folder === "" || statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new UsageError(`“${folder}” is not a folder.`);
    }
    const count = copySite(siteFolder(), folder);
    return `Copied ${count} files. The playground is ${join(folder, "index.html")}`;
  },
};
