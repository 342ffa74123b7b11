import type { Labelled } from "../api/types.ts";

interface Props {
  label: string;
  values: Labelled[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, values, value, onChange }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {values.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
