import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { integer } from "../experiment/value-types.ts";
import { type Command, readOption, UsageError } from "./arguments.ts";
import { siteFolder } from "./site.ts";

const loopback = "127.0.0.1";
const defaultPort = 5173;
const portsToTry = 100;

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, loopback), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

export const serve: Command = {
  options: ["port"],
  flags: [],
  async run(_, options) {
    const asked = readOption(options, "port", integer(0, 65_535));
    // "dev" looks at the disk for each request, so a rebuild needs no restart.
    const server = createServer(sirv(siteFolder(), { dev: true, etag: true }));
    let port = asked ?? defaultPort;
    while (!(await listen(server, port))) {
      if (asked !== undefined || port === defaultPort + portsToTry) {
        throw new UsageError(`Port ${port} is already in use. Choose another with --port.`);
      }
      port += 1;
    }
    const address = `http://${loopback}:${(server.address() as AddressInfo).port}/`;
    return `Hyperplane Lab is at ${address}\nPress Ctrl+C to stop.`;
  },
};
