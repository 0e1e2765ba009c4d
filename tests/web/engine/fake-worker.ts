import { Server } from "../../../web/engine/server.ts";

/** Every worker made so far. */
export const workers = [];

/** Faults for the next workers to suffer, each given the worker and a message that it receives. */
export const faults = [];

/** The real server on this thread, behind messages that are cloned and delayed as a worker's are. */
export default class FakeWorker {
  received = [];
  sent = [];
  isAlive = true;
  fault = faults.shift();
  server = new Server((message, transfer) => this.reply(message, transfer));

  constructor() {
    workers.push(this);
  }

  reply(message, transfer) {
    const data = structuredClone(message, { transfer });
    this.sent.push(data);
    setImmediate(() => this.isAlive && this.onmessage?.({ data }));
  }

  postMessage(message) {
    const data = structuredClone(message);
    this.received.push(data);
    setImmediate(() => {
      if (!this.isAlive) return;
      if (this.fault) this.fault(this, data);
      else this.server.receive(data);
    });
  }

  terminate() {
    this.isAlive = false;
    for (const { client } of this.received) this.server.receive({ client, type: "close" });
  }
}
