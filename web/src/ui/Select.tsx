import type { Labelled } from "../api/types.ts";

interface Props {
  label: string;
  values: (Labelled & { disabled?: boolean })[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, values, value, onChange }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {values.map(({ id, label, disabled }) => (
          <option key={id} value={id} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
