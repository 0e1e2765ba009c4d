// The library and the command compute on the caller's own thread, in one workspace.

import { asProblem, breaksCore } from "./faults.ts";
import { Workspace } from "./workspace.ts";

let workspace: Workspace | null = null;
let starting: Promise<void> | null = null;

async function start(): Promise<void> {
  try {
    workspace = await Workspace.start();
  } finally {
    starting = null;
  }
}

/** Whether `withWorkspace` would run its work before it returns. */
export const isWorkspaceReady = () => workspace !== null;

/** `work` never waits, so calls that overlap cannot disturb one another. Rejects with a Problem. */
export async function withWorkspace<T>(work: (workspace: Workspace) => T): Promise<T> {
  try {
    while (!workspace) {
      starting ??= start();
      await starting;
    }
    return work(workspace);
  } catch (error) {
    if (breaksCore(error)) workspace = null;
    throw asProblem(error);
  }
}
