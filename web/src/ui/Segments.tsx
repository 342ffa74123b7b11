import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  values: { id: T; label: string; disabled?: boolean }[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few values, all in sight. */
export function Segments<T extends string | number>({ label, values, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {values.map(({ id, label, disabled }) => (
          <label key={id}>
            <input
              type="radio"
              name={group}
              checked={id === value}
              disabled={disabled}
              onChange={() => onChange(id)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The values of a catalogue entry that has a label for each. */
export const labelled = <T extends string>(labels: Record<T, string>) =>
  (Object.keys(labels) as T[]).map((id) => ({ id, label: labels[id] }));
