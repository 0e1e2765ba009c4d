import { parameter, type SettingKey } from "../experiment/parameters.ts";
import type { MessageKey } from "../messages/en/index.ts";
import { inEnglish as t } from "../messages/translate.ts";
import { fitKeys } from "./fit.ts";

const usage = `Usage: hyperplane-lab COMMAND

  serve [--port N]        Serve the playground on this computer only.
  copy DIR                Copy the static site into a folder, for your own server.
  run LINK [--repeat N]   Print the results of a link or a saved experiment,
                          or their spread over N fresh seeds.
  fit FILE [OPTIONS]      Fit a CSV, TSV, space-separated, xlsx, LIBSVM or ARFF file.

  --json                  For run and fit: print JSON instead of a table.
  --help, --version

How fit reads its file (all but the encoding are guessed if left out):

  --label COL             The column of classes, by name or by number from 1.
  --features COLS         Names, numbers and ranges, such as 3-6,weight.
  --positive CLASS        Alone, it stands against all other classes.
  --negative CLASS
  --encoding E            utf-8 by default; also gbk, utf-16le, windows-1252, ...
  --delimiter D           comma, wide-comma, semicolon, tab, bar or space
  --decimal MARK          point or comma
  --header true|false
  --sheet NAME

Settings for fit, as in links:
`;

function describeSetting(key: SettingKey): string {
  const { type, default: fallback } = parameter(key);
  return [
    `  --${key.padEnd(13)}${t(`help.${key}` as MessageKey)}`,
    `Takes ${t(type.expected.key, type.expected.values)}. Default: ${type.write(fallback)}`,
  ].join(`\n${" ".repeat(17)}`);
}

export const help = () => [usage, ...fitKeys.map(describeSetting)].join("\n");

const labelFix = "Use --label COL.";

/** The option that makes the choice which a problem asks for. */
export const fixes: Partial<Record<MessageKey, string>> = {
  "read.encoding": "Use --encoding, as in --encoding gbk.",
  "read.ambiguous": "Use --decimal point or --decimal comma.",
  "read.headerWidth": "See --delimiter and --header.",
  "read.noTable": "See --delimiter and --encoding.",
  "choose.noLabel": labelFix,
  "choose.oneClass": labelFix,
  "choose.tooManyClasses": labelFix,
  "choose.noFeatures": "Use --features COLS.",
};
