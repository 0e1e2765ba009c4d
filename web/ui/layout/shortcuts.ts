import { experimentFileExtension } from "../../experiment/link.ts";
import type { Lab } from "../lab/lab.ts";
import { openExperimentFile } from "../share/experiment-file.ts";

/** Text fields keep their own undo and paste, and an open dialog keeps everything. */
function isTakenElsewhere(lab: Lab, event: Event): boolean {
  const [target] = event.composedPath();
  const typing =
    target instanceof Element && target.matches("textarea, [type=text], [type=number]");
  return typing || event.defaultPrevented || lab.dialog.peek() !== null;
}

export function listenForUndoKeys(lab: Lab, scope: HTMLElement, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const asked = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
    if (!asked || isTakenElsewhere(lab, event)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) lab.history.redo();
    else lab.history.undo();
  };
  scope.addEventListener("keydown", onKey, { signal });
}

/** A file dropped anywhere opens, and so does a table that is pasted. */
export function listenForFiles(lab: Lab, scope: HTMLElement, signal: AbortSignal): void {
  const receive = (source: File | string) => {
    if (source instanceof File && source.name.endsWith(experimentFileExtension)) {
      void openExperimentFile(lab, source);
    } else lab.dialog.value = { name: "import", source };
  };
  const onDragOver = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    receive(file);
  };
  const onPaste = (event: ClipboardEvent) => {
    if (isTakenElsewhere(lab, event)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const source = text.trim().includes("\n") ? text : event.clipboardData?.files[0];
    if (source) receive(source);
  };
  scope.addEventListener("dragover", onDragOver, { signal });
  scope.addEventListener("drop", onDrop, { signal });
  scope.addEventListener("paste", onPaste, { signal });
}
