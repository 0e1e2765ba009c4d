import { describeError } from "../messages/problem.ts";
import { previewTable } from "./preview.ts";
import type { Reply, Request } from "./protocol.ts";
import { checkFileSize, openBytes, readTable } from "./read/read-table.ts";
import type { ReadOptions, Table } from "./read/table.ts";

let table: Table | undefined;
let chosen: ReturnType<typeof previewTable> | undefined;

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

async function read(source: Blob | string, options: ReadOptions): Promise<Table> {
  checkFileSize(typeof source === "string" ? source.length : source.size);
  const content =
    typeof source === "string"
      ? source
      : await openBytes(new Uint8Array(await source.arrayBuffer()), options.encoding);
  if (Array.isArray(content)) reply({ kind: "sheets", names: content.map(({ sheet }) => sheet) });
  return readTable(content, options, (fraction) => reply({ kind: "progress", fraction }));
}

async function answer(request: Request): Promise<void> {
  if (request.kind === "gather") {
    const points = chosen?.gather?.();
    if (points) reply({ kind: "points", points }, [points.x.buffer, points.y.buffer]);
    return;
  }
  if (request.kind === "read") table = await read(request.source, request.options);
  if (!table) return;
  chosen = previewTable(table, request.kind === "choose" ? request.wishes : {});
  reply({ kind: "preview", preview: chosen.preview });
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data).catch((error) => reply({ kind: "failure", problem: describeError(error) }));
});
