import { useEffect, useState } from "preact/hooks";
import { experimentFileExtension } from "../../experiment/link.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useLab } from "../lab/context.ts";
import { openExperimentFile } from "../share/experiment-file.ts";
import css from "./import.css?inline";
import { Review } from "./review.tsx";
import { SourcePicker } from "./source-picker.tsx";

type Source = File | string;

export function ImportDialog({ source: given }: { source?: Source }) {
  const lab = useLab();
  // Each source has a turn of its own, so that no choice carries over from the last one.
  const [step, setStep] = useState<{ source?: Source; turn: number }>({ source: given, turn: 0 });
  const [isDragging, setDragging] = useState(false);

  const receive = (source?: Source) => {
    if (source instanceof File && source.name.toLowerCase().endsWith(experimentFileExtension)) {
      void openExperimentFile(lab, source);
    } else setStep(({ turn }) => ({ source, turn: turn + 1 }));
  };
  useEffect(() => {
    if (given !== step.source) receive(given);
  }, [given]);

  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(true);
  };
  const onDrop = (event: DragEvent) => {
    setDragging(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(file);
  };
  const onPaste = (event: ClipboardEvent) => {
    if (event.target instanceof HTMLTextAreaElement && event.target.value !== "") return;
    // A spreadsheet copies a picture of the cells beside their text.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const source = /[\r\n]/.test(text.trim()) ? text : event.clipboardData?.files[0];
    if (!source) return;
    event.preventDefault();
    receive(source);
  };

  const listeners = { onDragOver, onDragLeave: () => setDragging(false), onDrop, onPaste };
  return (
    <div class={isDragging ? "import is-dragging" : "import"} {...listeners}>
      <style>{css}</style>
      {step.source === undefined ? (
        <Dialog title={lab.t.value("import.title")}>
          <SourcePicker onSource={receive} />
        </Dialog>
      ) : (
        <Review key={step.turn} source={step.source} onBack={() => receive()} />
      )}
    </div>
  );
}
