import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLab } from "../lab/context.ts";
import { closeIcon, IconButton } from "./icon.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The modal that `lab.dialog` names. Closing it clears `lab.dialog`, and the other way round. */
export function Dialog({ title, wide, footer, children }: DialogProps) {
  const lab = useLab();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  const close = () => {
    lab.dialog.value = null;
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-title">
        <h2>{title}</h2>
        <IconButton path={closeIcon} label={lab.t.value("app.close")} onClick={close} />
      </div>
      <div class="dialog-body">{children}</div>
      {footer && <div class="dialog-footer">{footer}</div>}
    </dialog>
  );
}
