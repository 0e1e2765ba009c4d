import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parameter, settingKeys } from "../../../web/experiment/parameters.ts";
import { solverNames, usesOption } from "../../../web/experiment/solvers.ts";
import { inEnglish as t } from "../../../web/messages/translate.ts";

function rowFor(key) {
  const { type, default: fallback } = parameter(key);
  const users = solverNames.filter((solver) => usesOption(solver, key));
  const meaning = t(`help.${key}`) + (users.length > 0 ? ` For ${users.join(", ")}.` : "");
  const spelt = type.write(fallback);
  return `| \`${key}\` | ${spelt && `\`${spelt}\``} | ${t(type.expected.key, type.expected.values)} | ${meaning} |`;
}

test("docs/links.md lists the parameter table", async () => {
  const table = [
    "| Key | Default | Values | Meaning |",
    "|---|---|---|---|",
    ...settingKeys.map(rowFor),
  ];
  const path = resolve("docs/links.md");
  const page = readFileSync(path, "utf8").replace(
    /(<!-- Generated.*\n)[\s\S]*(<!-- End)/,
    `$1\n${table.join("\n")}\n\n$2`,
  );
  await expect(page).toMatchFileSnapshot(path);
});
