/** Any value of a row, with its problems. This is where a picture's editor takes the place of typing. */

import type { FunctionComponent } from "preact";
import { useId } from "preact/hooks";
import type { Input, PackProblem } from "../../api/types.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { classes } from "../../ui/classes.ts";
import { Tool } from "../../ui/Tool.tsx";
import { Drawing } from "../editors/Drawing.tsx";
import { Group, List, Mapping, Series } from "./Compounds.tsx";
import { Control, Vocabulary } from "./Control.tsx";
import { useSurroundings } from "./context.ts";
import { PictureChoice } from "./PictureChoice.tsx";
import { asArray, asObject, type FieldProps, type Place, startsWith } from "./values.ts";

const COMPOUNDS: Partial<Record<Input["kind"], FunctionComponent<FieldProps>>> = {
  group: Group,
  series: Series,
  list: List,
  map: Mapping,
};

export function Field(props: FieldProps & { onRemove?: () => void }) {
  const { input, value, place, onChange, onRemove } = props;
  const { state } = useSurroundings();
  const id = useId();
  if (input.editor) {
    return (
      <Drawing
        columns={[{ input, value, place }]}
        onChange={(changes) => onChange(changes[input.key ?? ""])}
        onRemove={onRemove}
      />
    );
  }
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
  ) : input.pictures ? (
    <PictureChoice {...props} id={id} />
  ) : (
    <Control {...props} id={id} isInvalid={problems.length > 0} />
  );

  if (isRow) return typed;
  if (!Compound) {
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
      ) : (
        typed
      )}
    </fieldset>
  );
}

/** A problem shows at the deepest field that leads to its place. */
function isHere({ field = [] }: PackProblem, place: Place, input: Input, value: unknown): boolean {
  if (!startsWith(field, place)) return false;
  const next = field[place.length];
  if (next === undefined || value == null) return true;
  if (input.kind === "group") return !input.parts?.some(({ key }) => key === next);
  return !(next in (input.kind === "map" ? asObject(value) : asArray(value)));
}
