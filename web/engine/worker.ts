import type { ToWorker } from "./protocol.ts";
import { Server } from "./server.ts";

const server = new Server((message, transfer = []) => self.postMessage(message, { transfer }));
self.onmessage = ({ data }: MessageEvent<ToWorker>) => server.receive(data);
