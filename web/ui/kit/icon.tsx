/** A line drawing on a 24 × 24 grid, as SVG path data. */
export function Icon({ path, onTile }: { path: string; onTile?: boolean }) {
  return (
    <svg class={onTile ? "icon on-tile" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  path: string;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ path, label, onClick, pressed, disabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}

export const closeIcon = "M6 6l12 12M18 6L6 18";
export const downloadIcon = "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14";
