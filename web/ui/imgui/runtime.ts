import { regular, strong } from "virtual:imgui-latin";
import instantiate, { type Instance } from "virtual:imgui-loader";
import {
  ImFont,
  ImFontConfig,
  ImGui,
  ImGuiImplOpenGL3,
  type ImGuiIO,
  ImVec2,
  Mod,
} from "@mori2003/jsimgui";
import type { Language } from "../../messages/translate.ts";

const latin = { regular, strong };
type Typeface = typeof latin;
export type Fonts = Record<keyof Typeface, ImFont>;

export interface InputTarget {
  io: ImGuiIO;
  /** Runs a frame at once. Dear ImGui takes in one press or release a frame. */
  step(): void;
  /** Asks for a frame soon. */
  wake(): void;
}

/** Dear ImGui sizes a font by its line, which is this many em. */
export const interLineHeight = 1.21;
const notoLineHeight = 1.448;

export const largestFloat = 3.4028234663852886e38;

/** The bindings zero a new ImFontConfig, and do not run its constructor. */
const fontDefaults: Partial<ImFontConfig> = {
  FontDataOwnedByAtlas: true,
  GlyphMaxAdvanceX: largestFloat,
  RasterizerMultiply: 1,
  RasterizerDensity: 1,
  ExtraSizeScale: 1,
};

/**
 * Each frame, Dear ImGui reads the WebGL state in order to put it back, and a read waits for the
 * GPU to finish the scene. Nothing else uses this context, so the first answers stay true.
 */
function rememberParameters(gl: WebGL2RenderingContext): void {
  const ask = gl.getParameter.bind(gl);
  const answers = new Map<GLenum, unknown>();
  gl.getParameter = (name) => {
    if (!answers.has(name)) answers.set(name, ask(name));
    return answers.get(name);
  };
}

/**
 * Dear ImGui on one canvas. jsimgui's own start-up is not used: it can run only once a page, and
 * leaves listeners on the document. Each Runtime has a WASM instance that goes when it does.
 */
export class Runtime {
  readonly io: ImGuiIO;
  readonly fonts: Fonts;
  readonly #instance: Instance;
  readonly #gl: WebGL2RenderingContext;
  #lastFrame = performance.now();

  static async start(gl: WebGL2RenderingContext, language: Language): Promise<Runtime> {
    const [instance, chinese] = await Promise.all([
      instantiate(),
      language === "zh" ? import("./imgui-chinese.ts") : null,
    ]);
    return new Runtime(gl, instance, chinese);
  }

  private constructor(gl: WebGL2RenderingContext, instance: Instance, chinese: Typeface | null) {
    this.#gl = gl;
    this.#instance = Mod.export = instance;
    ImGui.CreateContext();
    this.io = ImGui.GetIO();
    // A blinking cursor would need frames while nothing changes.
    this.io.ConfigInputTextCursorBlink = false;
    instance.SetupIniSettings();
    // Pasted text comes in as typing. Where the clipboard is blocked, copying does nothing.
    instance.SetupClipboardFunctions(
      () => "",
      (text) => void navigator.clipboard?.writeText(text).catch(() => {}),
    );
    rememberParameters(gl);
    instance.GL.makeContextCurrent(instance.GL.registerContext(gl, { majorVersion: 2 }));
    ImGuiImplOpenGL3.Init();
    this.fonts = {
      regular: this.#addFont("regular", chinese),
      strong: this.#addFont("strong", chinese),
    };
  }

  /** Runs and draws one frame. Dear ImGui's unit is the device pixel, so its edges stay sharp. */
  frame(setStyle: () => void, draw: () => void): void {
    // The bindings call whichever instance is here.
    Mod.export = this.#instance;
    const now = performance.now();
    this.io.DeltaTime = Math.max(now - this.#lastFrame, 0.01) / 1000;
    this.#lastFrame = now;
    this.io.DisplaySize = new ImVec2(this.#gl.canvas.width, this.#gl.canvas.height);
    setStyle();
    ImGuiImplOpenGL3.NewFrame();
    ImGui.NewFrame();
    draw();
    ImGui.Render();
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
    ImGuiImplOpenGL3.RenderDrawData(ImGui.GetDrawData());
  }

  dispose(): void {
    if (Mod.export === this.#instance) Mod.export = null;
  }

  #addFont(weight: keyof Typeface, chinese: Typeface | null): ImFont {
    const add = (name: string, bytes: Uint8Array, settings: Partial<ImFontConfig>) => {
      this.#instance.FS.writeFile(name, bytes);
      const config = ImFontConfig.From(new this.#instance.ImFontConfig());
      Object.assign(config, fontDefaults, settings);
      const font = this.io.Fonts.AddFontFromFileTTF(name, 0, config);
      config.Drop();
      return font;
    };
    const font = add(`latin-${weight}`, latin[weight], {});
    if (chinese) {
      const ExtraSizeScale = notoLineHeight / interLineHeight;
      add(`chinese-${weight}`, chinese[weight], { MergeMode: true, ExtraSizeScale });
    }
    // This one call returns the bare pointer, whatever its type says.
    return ImFont.From(font);
  }
}
