import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { checkFileSize } from "../io/read/read-table.ts";
import { UsageError } from "./arguments.ts";

/** Refuses a file that is too large before reading any of it. */
export async function readInput(path: string): Promise<Buffer> {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry) throw new UsageError(`There is no file “${path}”.`);
  if (entry.isDirectory()) throw new UsageError(`“${path}” is a folder, not a file.`);
  checkFileSize(entry.size);
  return readFile(path);
}
