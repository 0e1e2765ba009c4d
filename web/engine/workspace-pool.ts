import { Workspace } from "./workspace.ts";

/** So that a few slow fits hold up nobody else, and thirty clients cost no more than four. */
const mostWorkspaces = 4;

/** Lends each client the workspace that it had last, where it can, because its data is still there. */
export class WorkspacePool {
  /** With their last borrowers, the longest idle first. */
  readonly #idle = new Map<number, Workspace>();
  readonly #waiting: (() => void)[] = [];
  #lent = 0;

  async borrow(client: number): Promise<Workspace> {
    while (this.#lent === mostWorkspaces) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    const isFull = ++this.#lent + this.#idle.size > mostWorkspaces;
    const [longestIdle = client] = this.#idle.keys();
    const owner = isFull && !this.#idle.has(client) ? longestIdle : client;
    const workspace = this.#idle.get(owner);
    this.#idle.delete(owner);
    return workspace ?? Workspace.start();
  }

  giveBack(client: number, workspace: Workspace): void {
    this.#idle.set(client, workspace);
    this.#lent--;
    this.#waiting.shift()?.();
  }

  /** Lets the memory that holds this client's data be collected. */
  forget(client: number): void {
    this.#idle.delete(client);
  }
}
