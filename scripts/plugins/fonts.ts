import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont, { type SubsetOptions } from "subset-font";
import type { Plugin } from "vite";
import { english } from "../../web/messages/en/index.ts";
import type { Catalogue } from "../../web/messages/translate.ts";
import { chinese } from "../../web/messages/zh/chinese.ts";
import { root } from "../shell.ts";

const inter = (script: string) =>
  `@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`;
const noto = (weight: number) =>
  `@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-${weight}-normal.woff`;

const latin1 = String.fromCodePoint(...Array(256).keys());
const pageText = `${latin1}−–…αγλμξσΣ${Object.values(english).join("")}`;

function panelText(catalogue: Catalogue): string {
  const shown = /^(section|parameter|help|option|name)\./;
  return Object.entries(catalogue)
    .flatMap(([key, text]) => (shown.test(key) ? text : []))
    .join("");
}

function subset(file: string, text: string, options: SubsetOptions): Promise<Buffer> {
  const font = readFileSync(join(root, "node_modules", file));
  return subsetFont(font, text, { noHinting: true, ...options });
}

const pageFace = (script: string) =>
  subset(inter(script), pageText, {
    targetFormat: "woff2",
    keepFeatures: ["kern", "tnum"],
    variationAxes: { wght: { min: 400, max: 600 } },
  });

/** Dear ImGui reads plain TrueType of one weight, and no layout features. */
const plain: SubsetOptions = { targetFormat: "truetype", keepFeatures: [] };
const latinFace = (wght: number) =>
  subset(inter("latin"), latin1 + panelText(english) + panelText(chinese), {
    ...plain,
    variationAxes: { wght },
  });
const chineseFace = (weight: number) => subset(noto(weight), panelText(chinese), plain);

const modules: Record<string, () => Record<string, Promise<Buffer>>> = {
  "virtual:page-font": () => ({ latin: pageFace("latin"), greek: pageFace("greek") }),
  "virtual:imgui-latin": () => ({ regular: latinFace(400), strong: latinFace(600) }),
  "virtual:imgui-chinese": () => ({ regular: chineseFace(400), strong: chineseFace(600) }),
};

/** Modules that export fonts as bytes, cut down to the characters that the catalogues use. */
export function fonts(): Plugin {
  return {
    name: "fonts",
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
    async load(id) {
      const faces = id.startsWith("\0virtual:") && modules[id.slice(1)]?.();
      if (!faces) return null;
      let code = "const bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));";
      for (const [name, face] of Object.entries(faces)) {
        code += `export const ${name} = bytes("${(await face).toString("base64")}");`;
      }
      return code;
    },
  };
}
