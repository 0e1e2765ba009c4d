// Made by scripts/plugins/fonts.ts.

declare module "virtual:page-font" {
  export const latin: Uint8Array<ArrayBuffer>;
  export const greek: Uint8Array<ArrayBuffer>;
}

declare module "virtual:imgui-latin" {
  export const regular: Uint8Array;
  export const strong: Uint8Array;
}

declare module "virtual:imgui-chinese" {
  export * from "virtual:imgui-latin";
}
