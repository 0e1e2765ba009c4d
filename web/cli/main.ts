#!/usr/bin/env node
import { version } from "../../package.json";
import { excerpt } from "../experiment/validate.ts";
import { Problem } from "../messages/problem.ts";
import { explain } from "../messages/translate.ts";
import { type Command, readArguments, UsageError } from "./arguments.ts";
import { copy } from "./copy.ts";
import { fit } from "./fit.ts";
import { fixes, help } from "./help.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { printable } from "./terminal.ts";

const commands = new Map<string, Command>(Object.entries({ serve, copy, run, fit }));

async function main(args: string[]): Promise<string> {
  const [name = "help", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) return help();
  if (name === "--version" || name === "-v") return version;
  const command = commands.get(name);
  if (!command) {
    const names = [...commands.keys()].join(", ");
    throw new UsageError(`“${excerpt(name)}” is not a command. The commands are ${names}.`);
  }
  const { operand, options } = readArguments(name, command, rest);
  return command.run(operand, options);
}

function messageFor(error: unknown): string {
  if (error instanceof Problem) return `${explain(error)} ${fixes[error.cause.key] ?? ""}`.trim();
  return error instanceof Error ? error.message : String(error);
}

// console.log ignores a reader that has gone, and without process.exit a pipe gets all the output.
main(process.argv.slice(2)).then(console.log, (error) => {
  console.error(`hyperplane-lab: ${printable(messageFor(error))}`);
  process.exitCode = 1;
});
