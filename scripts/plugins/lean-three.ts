import type { Plugin } from "vite";

const inert = (name: string, methods: string[] = [], fields = "") =>
  `export class ${name} { ${fields} ${methods.map((method) => `${method}() { return null; }`).join(" ")} }`;

/** By file name: the parts of the renderer that a scene of raw shaders never reaches. */
const replacements: Record<string, string> = {
  ShaderChunk: "export const ShaderChunk = {};",
  ShaderLib: "export const ShaderLib = {};",
  BackgroundBlurGenerator: inert("BackgroundBlurGenerator"),
  DFGLUTData: "export const getDFGLUT = () => null;",
  WebGLEnvironments: inert("WebGLEnvironments", ["get", "dispose"]),
  WebGLMorphtargets: inert("WebGLMorphtargets"),
  WebGLOutput: inert("WebGLOutput"),
  WebGLShadowMap: inert("WebGLShadowMap", ["render"], "enabled = false;"),
  WebGLUniformsGroups: inert("WebGLUniformsGroups", ["dispose"]),
  WebXRManager: inert(
    "WebXRManager",
    ["addEventListener", "removeEventListener", "getEnvironmentBlendMode", "dispose"],
    "enabled = false; isPresenting = false;",
  ),
};

/**
 * WebGLRenderer imports three.js's built-in materials, shadows and VR whether or not they are used,
 * which an embed's budget cannot afford. Built from source, they can be left out.
 */
export function leanThree(): Plugin {
  const unseen = new Set(Object.keys(replacements));
  return {
    name: "lean-three",
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] },
    }),
    load: {
      filter: { id: /\/three\/src\// },
      handler(id) {
        const name = id.match(/(\w+)\.js$/)?.[1] ?? "";
        unseen.delete(name);
        return replacements[name];
      },
    },
    generateBundle() {
      if (unseen.size > 0) this.error(`three.js no longer has ${[...unseen].join(", ")}.`);
    },
  };
}
