/** Any value of a row, with its problems. This is where a picture's editor takes the place of typing. */

import type { FunctionComponent } from "preact";
import { useId } from "preact/hooks";
import type { Input, PackProblem } from "../../api/types.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { classes } from "../../ui/classes.ts";
import { Tool } from "../../ui/Tool.tsx";
import { EDITORS } from "../editors/index.ts";
import { Group, List, Mapping, Series } from "./Compounds.tsx";
import { Control, Vocabulary } from "./Control.tsx";
import { useSurroundings } from "./context.ts";
import { asArray, asObject, type FieldProps, type Place, startsWith } from "./values.ts";

const COMPOUNDS: Partial<Record<Input["kind"], FunctionComponent<FieldProps>>> = {
  group: Group,
  series: Series,
  list: List,
  map: Mapping,
};

export function Field(props: FieldProps & { onRemove?: () => void }) {
  const { input, value, place, onChange, onRemove } = props;
  const { game, data, state } = useSurroundings();
  const [id, Editor] = [useId(), input.editor && EDITORS[input.editor.kind]];
  const Compound = COMPOUNDS[input.kind];
  const isRow = !place.length && input.kind === "group";
  const problems = isRow ? [] : state.problems.filter((each) => isHere(each, place, input, value));
  const notes = (
    <div id={`${id}-notes`} class="field-notes">
      {problems.map(({ message }) => (
        <p class="problem" role="alert">
          {message}
        </p>
      ))}
      {input.help && <p class="help">{input.help}</p>}
    </div>
  );
  const removal =
    onRemove ?? (input.nullable && Compound && value != null ? () => onChange(null) : undefined);
  const remove = removal && (
    <Tool glyph="close" label={w().form.remove(input.label ?? "")} onClick={removal} />
  );
  const typed = Compound ? (
    <Compound {...props} />
  ) : (
    <Control {...props} id={id} isInvalid={problems.length > 0} />
  );

  if (isRow && !Editor) return typed;
  if (!Compound && !Editor) {
    return (
      <div class={classes("entry-field", { faulty: problems.length })} data-input={input.kind}>
        <label for={id}>{input.label}</label>
        <div class="control">
          {typed}
          {remove}
        </div>
        {notes}
        <Vocabulary {...props} />
      </div>
    );
  }
  return (
    <fieldset class={classes("compound", { faulty: problems.length })} data-input={input.kind}>
      <legend>{input.label}</legend>
      {remove}
      {notes}
      {value == null && input.nullable ? (
        <button type="button" class="button" onClick={() => onChange(input.blank)}>
          <Glyph name="plus" />
          {w().form.add}
        </button>
      ) : Editor && input.editor ? (
        <>
          <Editor
            editor={input.editor}
            input={input}
            value={value}
            onChange={onChange}
            row={data}
            picture={state.exhibit.picture}
            game={game}
          />
          <details>
            <summary>{w().form.typed}</summary>
            {typed}
          </details>
        </>
      ) : (
        typed
      )}
    </fieldset>
  );
}

/** A problem shows at the deepest field that leads to its place, or at a picture that holds it. */
function isHere({ field = [] }: PackProblem, place: Place, input: Input, value: unknown): boolean {
  if (!startsWith(field, place)) return false;
  const next = field[place.length];
  if (next === undefined || value == null || (input.editor && EDITORS[input.editor.kind])) return true;
  if (input.kind === "group") return !input.parts?.some(({ key }) => key === next);
  return !(next in (input.kind === "map" ? asObject(value) : asArray(value)));
}
