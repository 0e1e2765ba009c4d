#!/usr/bin/env node
import { version } from "../../package.json";
import { excerpt } from "../experiment/validate.ts";
import { Problem } from "../messages/problem.ts";
import { explain } from "../messages/translate.ts";
import { type Command, readArguments, UsageError } from "./arguments.ts";
import { copy } from "./copy.ts";
import { serve } from "./serve.ts";
import { printable } from "./terminal.ts";

const commands = new Map<string, Command>(Object.entries({ serve, copy }));

async function main(args: string[]): Promise<string> {
  const [name = "help", ...rest] = args;
  if (name === "--version" || name === "-v") return version;
  const command = commands.get(name);
  if (!command) {
    const names = [...commands.keys()].join(", ");
    throw new UsageError(`“${excerpt(name)}” is not a command. The commands are ${names}.`);
  }
  const { operand, options } = readArguments(name, command, rest);
  return command.run(operand, options);
}

// console.log ignores a reader that has gone, and without process.exit a pipe gets all the output.
main(process.argv.slice(2)).then(console.log, (error) => {
  const isWorded = error instanceof Error && !(error instanceof Problem);
  console.error(`hyperplane-lab: ${printable(isWorded ? error.message : explain(error))}`);
  process.exitCode = 1;
});
