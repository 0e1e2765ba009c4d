// Resolved by scripts/plugins/imgui.ts.
declare module "virtual:imgui-loader" {
  export interface Instance {
    FS: { writeFile(name: string, bytes: Uint8Array): void };
    GL: {
      registerContext(gl: WebGL2RenderingContext, attributes: object): number;
      makeContextCurrent(handle: number): void;
    };
    ImFontConfig: new () => object;
    SetupIniSettings(): void;
    SetupClipboardFunctions(read: () => string, write: (text: string) => void): void;
  }
  export default function instantiate(): Promise<Instance>;
}
