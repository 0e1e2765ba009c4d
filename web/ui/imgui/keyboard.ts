import { ImGuiKey } from "@mori2003/jsimgui";
import type { InputTarget } from "./runtime.ts";

const editingKeys = new Map([
  ["ArrowLeft", ImGuiKey._LeftArrow],
  ["ArrowRight", ImGuiKey._RightArrow],
  ["Home", ImGuiKey._Home],
  ["End", ImGuiKey._End],
  ["Backspace", ImGuiKey._Backspace],
  ["Delete", ImGuiKey._Delete],
  ["Enter", ImGuiKey._Enter],
  ["Escape", ImGuiKey._Escape],
]);
const shortcutKeys = new Map([
  ["a", ImGuiKey._A],
  ["c", ImGuiKey._C],
  ["x", ImGuiKey._X],
  ["y", ImGuiKey._Y],
  ["z", ImGuiKey._Z],
]);

/** Keys are taken only while a field is being typed into. Tab is always the page's. */
export function forwardKeyboard(
  canvas: HTMLCanvasElement,
  { io, step }: InputTarget,
  signal: AbortSignal,
): void {
  // The browser repeats held keys, and loses some releases, so each stroke is a whole tap.
  const tap = (...chord: ImGuiKey[]) => {
    for (const down of [true, false]) {
      for (const key of chord) io.AddKeyEvent(key, down);
      step();
    }
  };
  const type = (text: string) => {
    io.AddInputCharactersUTF8(text);
    step();
  };
  const take = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const strike = (event: KeyboardEvent) => {
    if (!io.WantTextInput) {
      if (event.key === "Escape") tap(ImGuiKey._Escape);
      return;
    }
    const command = event.ctrlKey || event.metaKey;
    const shortcut = command ? shortcutKeys.get(event.key.toLowerCase()) : undefined;
    const key = editingKeys.get(event.key) ?? shortcut;
    if (key !== undefined) {
      take(event);
      const shift = event.shiftKey ? [ImGuiKey.ImGuiMod_Shift] : [];
      tap(...shift, ...(command ? [ImGuiKey.ImGuiMod_Ctrl] : []), key);
    } else if (event.key.length === 1 && !command) {
      take(event);
      type(event.key);
    }
  };
  const paste = (event: ClipboardEvent) => {
    if (!io.WantTextInput) return;
    take(event);
    type(event.clipboardData?.getData("text/plain") ?? "");
  };
  // Leaving keeps what was typed, and closes an open list.
  const leave = () => tap(io.WantTextInput ? ImGuiKey._Enter : ImGuiKey._Escape);

  canvas.addEventListener("keydown", strike, { signal });
  canvas.addEventListener("blur", leave, { signal });
  // A canvas is not editable, so browsers aim a paste at the body.
  window.addEventListener("paste", paste, { signal, capture: true });
}
