/** A field that names a picture of another table. It is chosen by sight, and can be drawn on the spot. */

import { useState } from "preact/hooks";
import type { Exhibit, PackTable } from "../../api/types.ts";
import { Plan } from "../../cards/Plan.tsx";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { attempt } from "../../ui/Toast.tsx";
import { useFetched } from "../../ui/useFetched.ts";
import { ID_LENGTH } from "../Copy.tsx";
import { useCalls } from "../calls.ts";
import { PictureView } from "../PictureView.tsx";
import { RowDialog } from "../RowDialog.tsx";
import { useSurroundings } from "./context.ts";
import type { FieldProps } from "./values.ts";

function freeId(stem: string, exhibits: Exhibit[]): string {
  const ids = Array.from(
    { length: exhibits.length + 1 },
    (_, n) => `${stem.slice(0, ID_LENGTH - 6)}-${n + 1}`,
  );
  return ids.find((wanted) => exhibits.every(({ id }) => id !== wanted)) as string;
}

const planOf = ({ picture: { face } }: Exhibit) => Boolean(face.shapes || face.reach) && <Plan {...face} />;

export function PictureChoice({ input, value, onChange, id }: FieldProps & { id: string }) {
  const [calls, { open, state, refresh }, words] = [useCalls(), useSurroundings(), w().choice];
  const [pack, table] = [open.pack.id, open.tables.find(({ id }) => id === input.pictures) as PackTable];
  const [isChoosing, setChoosing] = useState(false);
  const [drawn, setDrawn] = useState<string>();
  const { data: all = [], refresh: reread } = useFetched(
    () => calls.gallery(pack, { table: table.id }),
    [isChoosing],
  );
  const exhibits = all.filter(({ difference }) => difference !== "removed");
  const wordChoices = all.length
    ? (input.choices ?? []).filter(({ id }) => all.every((each) => each.id !== id))
    : [];
  const current = exhibits.find(({ id }) => id === value);
  const name =
    `${current?.picture.face.title ?? wordChoices.find(({ id }) => id === value)?.label ?? value ?? ""}` ||
    w().form.nothing;

  const choose = (id: string) => {
    onChange(id);
    setChoosing(false);
  };
  const drawAnother = async () => {
    const address = { pack, table: table.id, id: freeId(state.exhibit.id || table.id, all) };
    const model = await calls.row({ ...address, id: (current ?? exhibits[0])?.id ?? "" });
    await calls.write(address, {
      was: "",
      value: { data: model.state.value?.data, look: { source: "ours" } },
    });
    choose(address.id);
    setDrawn(address.id);
  };
  const redraw = (id: string) => {
    setChoosing(false);
    setDrawn(id);
  };
  return (
    <>
      <button
        id={id}
        type="button"
        class="button picture-choice"
        aria-label={words.named(input.label ?? "", name)}
        onClick={() => setChoosing(true)}
      >
        {current && planOf(current)}
        <span>{name}</span>
        <Glyph name="pencil" />
      </button>
      {isChoosing && (
        <Dialog title={table.title} class="wide" onClose={() => setChoosing(false)}>
          <div class="button-row">
            {current && (
              <button type="button" class="button" onClick={() => redraw(current.id)}>
                {words.redraw(name)}
              </button>
            )}
            <button type="button" class="button primary" onClick={() => attempt(drawAnother)}>
              <Glyph name="pencil" />
              {words.draw}
            </button>
          </div>
          <div class="picture-choices">
            {wordChoices.map(({ id, label }) => (
              <button key={id} type="button" aria-pressed={id === value} onClick={() => choose(id)}>
                {label || w().form.nothing}
              </button>
            ))}
            {exhibits.map((exhibit) => (
              <button
                key={exhibit.id}
                type="button"
                aria-pressed={exhibit === current}
                onClick={() => choose(exhibit.id)}
              >
                {planOf(exhibit) || <PictureView picture={exhibit.picture} game={open.pack.game} />}
                <small>{exhibit.picture.face.title}</small>
              </button>
            ))}
          </div>
        </Dialog>
      )}
      {drawn !== undefined && (
        <RowDialog
          open={open}
          table={table}
          id={drawn}
          onBack={() => {
            setDrawn(undefined);
            reread();
            refresh();
          }}
        />
      )}
    </>
  );
}
