import type { MessageKey } from "./en/index.ts";

/** A sentence that has no language yet. It can cross to and from a worker. */
export interface Message {
  key: MessageKey;
  values?: MessageValues;
}

export interface MessageValues {
  [name: string]: string | number | Message;
}

/** A failure with a cause that the user can act on. `explain` puts it in their language. */
export class Problem extends Error {
  readonly cause: Message;

  constructor(key: MessageKey, values: MessageValues = {}) {
    super(key);
    this.cause = { key, values };
  }
}

export function describeError(error: unknown): Message {
  if (error instanceof Problem) return error.cause;
  const reason = error instanceof Error ? error.message : String(error);
  return { key: "problem.unexpected", values: { reason } };
}
