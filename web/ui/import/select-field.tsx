interface SelectFieldProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  onChange(value: T): void;
}

export function SelectField<T>({ label, value, options, onChange }: SelectFieldProps<T>) {
  return (
    <label class="field">
      <span class="muted small">{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
