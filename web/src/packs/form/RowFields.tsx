import type { OpenPack, RowForm, RowValue } from "../../api/types.ts";
import { Problems } from "../Problems.tsx";
import type { EditedRow } from "../row.ts";
import { FormContext } from "./context.ts";
import { Field } from "./Field.tsx";
import { LookFields } from "./LookFields.tsx";

interface Props {
  form: RowForm;
  open: OpenPack;
  value: RowValue;
  row: EditedRow;
}

export function RowFields({ form, open, value, row }: Props) {
  const [state, onChange] = [row.state.value, (next: RowValue) => row.set(next)];
  const keys = [...form.look, ...(form.data?.parts ?? [])].map(({ key }) => key);
  // A row that is a single value shows all its problems beside it.
  const unplaced = state.problems.filter(
    ({ field }) => (form.data?.kind ?? "group") === "group" && !keys.includes(`${field?.[0]}`),
  );
  return (
    <FormContext.Provider
      value={{
        open,
        game: open.pack.game,
        state,
        isLocked: !open.pack.name,
        refresh: row.refresh,
        asOneStep: row.asOneStep,
        withdraw: row.withdraw,
      }}
    >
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
