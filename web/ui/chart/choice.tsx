interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly T[];
  nameOf(option: T): string;
  onChoose(option: T): void;
}

/** A labelled list that decides what a chart shows. */
export function Choice<T extends string>({
  label,
  value,
  options,
  nameOf,
  onChoose,
}: ChoiceProps<T>) {
  return (
    <label class="field">
      <span class="muted small">{label}</span>
      <select
        value={value}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
