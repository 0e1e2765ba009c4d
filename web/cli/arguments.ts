import { parseArgs } from "node:util";
import { excerpt } from "../experiment/validate.ts";
import { flag, type ValueType } from "../experiment/value-types.ts";
import { Problem } from "../messages/problem.ts";

/** A mistake on the command line. The command speaks English only, so its text is final. */
export class UsageError extends Error {}

export interface Command {
  /** What its one argument is called, if it takes one. */
  operand?: string;
  /** Options that take a value. */
  options: readonly string[];
  /** Options that are true when given alone. */
  flags: readonly string[];
  /** Says why a setting that exists elsewhere is not an option here. */
  whyNot?(option: string): string | undefined;
  /** Returns what to print. */
  run(operand: string, options: Map<string, string>): Promise<string>;
}

/** Gives a lone flag its value, so that every option has one. */
function completeFlags(args: string[], flags: readonly string[]): string[] {
  return args.map((arg, at) => {
    const isLone =
      flags.some((name) => arg === `--${name}`) && !flag.accepts(flag.read(args[at + 1] ?? ""));
    return isLone ? `${arg}=true` : arg;
  });
}

export function readArguments(name: string, command: Command, args: string[]) {
  const known = [...command.options, ...command.flags];
  const { tokens } = parseArgs({
    args: completeFlags(args, command.flags),
    options: Object.fromEntries(known.map((option) => [option, { type: "string" }])),
    // Strict parsing takes a negative number for an option.
    strict: false,
    tokens: true,
  });

  const options = new Map<string, string>();
  const operands: string[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind !== "option") continue;
    const spelt = excerpt(token.rawName);
    if (!known.includes(token.name)) {
      const reason = command.whyNot?.(token.name) ?? "See hyperplane-lab --help.";
      throw new UsageError(`${spelt} is not an option of ${name}. ${reason}`);
    }
    if (token.value === undefined || (!token.inlineValue && token.value.startsWith("--"))) {
      throw new UsageError(`${spelt} needs a value.`);
    }
    if (options.has(token.name)) throw new UsageError(`${spelt} is given twice.`);
    options.set(token.name, token.value);
  }

  const extra = operands[command.operand ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`${name} has no use for “${excerpt(extra)}”.`);
  if (command.operand && operands.length === 0) {
    throw new UsageError(`${name} needs a ${command.operand}. See hyperplane-lab --help.`);
  }
  return { operand: operands[0] ?? "", options };
}

/** An option's value, checked as a link's would be. */
export function readOption<T>(
  options: Map<string, string>,
  name: string,
  type: ValueType<T>,
): T | undefined {
  const text = options.get(name);
  if (text === undefined) return undefined;
  const value = type.read(text);
  if (type.accepts(value)) return value as T;
  const values = { key: `--${name}`, expected: type.expected, value: excerpt(text) };
  throw new Problem("problem.badValue", values);
}
