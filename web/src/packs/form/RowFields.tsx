import type { RowForm, RowState, RowValue } from "../../api/types.ts";
import { Problems } from "../Problems.tsx";
import { FormContext } from "./context.ts";
import { Field } from "./Field.tsx";
import { LookFields } from "./LookFields.tsx";

interface Props {
  form: RowForm;
  game: string;
  value: RowValue;
  state: RowState;
  onChange: (value: RowValue) => void;
}

export function RowFields({ form, game, value, state, onChange }: Props) {
  const keys = [...form.look, ...(form.data?.parts ?? [])].map(({ key }) => key);
  // A row that is a single value shows all its problems beside it.
  const unplaced = state.problems.filter(
    ({ field }) => (form.data?.kind ?? "group") === "group" && !keys.includes(`${field?.[0]}`),
  );
  return (
    <FormContext.Provider value={{ game, data: value.data, state }}>
      {unplaced.length > 0 && (
        <div class="refusal" role="alert">
          <Problems problems={unplaced.map(({ message }) => ({ message }))} />
        </div>
      )}
      <LookFields
        inputs={form.look}
        look={value.look ?? {}}
        onChange={(look) => onChange({ ...value, look })}
      >
        {form.data && (
          <Field
            input={form.data}
            value={value.data}
            place={[]}
            onChange={(data) => onChange({ ...value, data })}
          />
        )}
      </LookFields>
    </FormContext.Provider>
  );
}
