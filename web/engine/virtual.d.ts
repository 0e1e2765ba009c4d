// The modules that scripts/plugins makes at build time.

declare module "virtual:core-glue" {
  export default function load(options: {
    instantiate(imports: WebAssembly.Imports): Promise<{ instance: WebAssembly.Instance }>;
  }): Promise<import("./core.ts").Core>;
}

declare module "virtual:core-wasm" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module "virtual:datasets" {
  const tables: Record<"iris" | "penguins", import("./species-table.ts").SpeciesTable>;
  export default tables;
}
