import { useEffect, useRef, useState } from "preact/hooks";
import type { Points } from "../../experiment/points.ts";
import type { Choice } from "../../io/choose/select.ts";
import ImportWorker from "../../io/import-worker.ts?worker&inline";
import type { Preview } from "../../io/preview.ts";
import type { Reply, Request } from "../../io/protocol.ts";
import type { ReadOptions } from "../../io/read/table.ts";
import type { Message } from "../../messages/problem.ts";

interface Reading {
  /** From 0 to 1 while the source is read. */
  progress: number | null;
  sheets: string[];
  preview: Preview | null;
  /** What the newest choice comes to, once the worker has gathered it. */
  points: Points | null;
  problem: Message | null;
  /** What the user has changed. It is ahead of the preview while the worker is busy. */
  wishes: Partial<Choice>;
}

const starting: Reading = {
  progress: 0,
  sheets: [],
  preview: null,
  points: null,
  problem: null,
  wishes: {},
};

/** Reads a source in a worker, which lives until the source or the options change. */
export function useReader(source: File | string, options: ReadOptions) {
  const [reading, setReading] = useState(starting);
  const worker = useRef<Worker>(null);
  /** How many previews the worker still owes. Points that come before them are out of date. */
  const owed = useRef(0);
  const update = (change: Partial<Reading>) => setReading((now) => ({ ...now, ...change }));
  const send = (request: Request) => worker.current?.postMessage(request);

  useEffect(() => {
    const reader = new ImportWorker();
    const fail = (problem: Message) => update({ problem, preview: null, progress: null });
    const show = (preview: Preview) => {
      update({ preview, progress: null });
      if (--owed.current === 0) send({ kind: "gather" });
    };
    reader.onerror = () => fail({ key: "read.stopped" });
    reader.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") update({ progress: data.fraction });
      else if (data.kind === "sheets") update({ sheets: data.names });
      else if (data.kind === "preview") show(data.preview);
      else if (data.kind === "failure") fail(data.problem);
      else if (owed.current === 0) update({ points: data.points });
    };
    worker.current = reader;
    owed.current = 1;
    setReading(({ sheets }) => ({ ...starting, sheets }));
    send({ kind: "read", source, options });
    return () => reader.terminate();
  }, [source, options]);

  return {
    ...reading,
    choose(change: Partial<Choice>) {
      const wishes = { ...reading.wishes, ...change };
      owed.current++;
      update({ wishes, points: null });
      send({ kind: "choose", wishes });
    },
  };
}
