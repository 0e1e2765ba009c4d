import type { ComponentChildren } from "preact";

interface ScrollerProps {
  label: string;
  maxHeight?: string;
  children: ComponentChildren;
}

/** Content that may be larger than its column, and that the arrow keys can then scroll. */
export function Scroller({ label, maxHeight, children }: ScrollerProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it groups no form controls.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scroller no focus by itself.
    <div role="group" aria-label={label} tabIndex={0} style={{ overflow: "auto", maxHeight }}>
      {children}
    </div>
  );
}
