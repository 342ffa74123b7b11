/** A picture in a row's form: its editor, its problems, and its columns as text for those who would rather type. */

import { useState } from "preact/hooks";
import type { Editor, Input } from "../../api/types.ts";
import { w } from "../../i18n/workshop.ts";
import { classes } from "../../ui/classes.ts";
import { Tool } from "../../ui/Tool.tsx";
import { FormContext, useSurroundings } from "../form/context.ts";
import { Field } from "../form/Field.tsx";
import { type Place, startsWith } from "../form/values.ts";
import { EDITORS } from "./index.ts";
import type { Changes, Layer } from "./layers.ts";

export interface Column {
  input: Input;
  value: unknown;
  place: Place;
}

interface Props {
  /** The picture's own, then those that are drawn over it. */
  columns: Column[];
  onChange: (changes: Changes) => void;
  onRemove?: () => void;
}

export function Drawing({ columns, onChange, onRemove }: Props) {
  const surroundings = useSurroundings();
  const [isTyped, setTyped] = useState(false);
  const { state } = surroundings;
  const problemsAt = (place: Place) => state.problems.filter(({ field = [] }) => startsWith(field, place));
  const [base, ...overlays] = columns.map(({ input, value, place }) => ({
    key: input.key ?? "",
    input,
    editor: input.editor as Editor,
    value,
    faults: problemsAt(place).map(({ field = [] }) => field.slice(place.length)),
  })) as [Layer, ...Layer[]];
  const Editor = EDITORS[base.editor.kind];
  const problems = columns.flatMap(({ place }) => problemsAt(place));
  const label = overlays.length || !base.input.label ? w().editor.picture : base.input.label;
  // The fields inside it do not tell its problems again.
  return (
    <FormContext.Provider value={{ ...surroundings, state: { ...state, problems: [] } }}>
      <fieldset
        class={classes("compound drawing", { faulty: problems.length })}
        data-editor={base.editor.kind}
      >
        <legend>{label}</legend>
        {onRemove && <Tool glyph="close" label={w().form.remove(label)} onClick={onRemove} />}
        {Editor && <Editor base={base} overlays={overlays} change={onChange} />}
        <div class="field-notes" role="alert">
          {problems.map(({ message }) => (
            <p class="problem">{message}</p>
          ))}
        </div>
        <details onToggle={(event) => setTyped(event.currentTarget.open)}>
          <summary>{w().form.typed}</summary>
          {isTyped && (
            <div class="parts">
              {columns.map(({ input, value, place }) => (
                <Field
                  input={{ ...input, label: input.label || label, editor: null }}
                  value={value}
                  place={place}
                  onChange={(next) => onChange({ [input.key ?? ""]: next })}
                />
              ))}
            </div>
          )}
        </details>
      </fieldset>
    </FormContext.Provider>
  );
}
