import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { OpenPack, PackTable, RowForm } from "../api/types.ts";
import { Card } from "../cards/Card.tsx";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { isPhoto, photoAddress } from "../icons/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { listed } from "../ui/listed.ts";
import { attempt, FailureText } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { CopyDialog } from "./Copy.tsx";
import { useCalls } from "./calls.ts";
import { RowFields } from "./form/RowFields.tsx";
import { isPicture } from "./form/values.ts";
import { NewPackButton } from "./PackTools.tsx";
import { Marks, PictureView } from "./PictureView.tsx";
import { Problems, Refusal } from "./Problems.tsx";
import { EditedRow } from "./row.ts";
import { useUndoKeys } from "./useUndoKeys.ts";

interface Props {
  open: OpenPack;
  table: PackTable;
  id: string;
  /** For a row that is opened over another, to which it leads back. */
  onBack?: () => void;
}

export function RowDialog({ open, table, id, onBack }: Props) {
  const calls = useCalls();
  const address = { pack: open.pack.id, table: table.id, id };
  const { data: form, failure } = useFetched(() => calls.row(address));
  const isOpen = Boolean(form);
  const row = useMemo(() => form && new EditedRow(calls, address, form.state), [isOpen]);
  useLayoutEffect(() => () => row?.close(), [row]);
  if (!form && !failure) return null;
  const title = row?.state.value.exhibit.picture.face.title ?? table.title;
  const leave = () =>
    onBack
      ? void Promise.resolve(row?.send()).then(onBack)
      : calls.go({ pack: open.pack.id, table: table.id });
  return (
    <Dialog
      title={title}
      class={classes("row-dialog", {
        pictorial: form?.data && [form.data, ...(form.data.parts ?? [])].some(isPicture),
      })}
      onClose={leave}
    >
      {form && row ? (
        <Row
          open={open}
          table={onBack ? { ...table, can_copy: false } : table}
          id={id}
          form={onBack ? { ...form, links: [], can_remove: false } : form}
          row={row}
          onDone={leave}
        />
      ) : (
        <Refusal failure={failure} />
      )}
    </Dialog>
  );
}

interface Editing {
  form: RowForm;
  row: EditedRow;
  onDone: () => void;
}

function Row({ open, table, id, form, row, onDone }: Props & Editing) {
  const [calls, { pack }] = [useCalls(), open];
  const [{ exhibit, problems }, value] = [row.state.value, row.value.value];
  const { picture } = exhibit;
  const fields = useUndoKeys(row);
  const here = { table: table.id, row: id };
  return (
    <>
      <aside class="row-preview" aria-label={w().row.preview}>
        <div class="sides">
          <PictureView picture={picture} game={pack.game} />
          {/* To copy from: a map or a tray has no room for it. */}
          {(picture.board || picture.tray) && isPhoto(picture.face.icon) && (
            <img class="model" src={photoAddress(picture.face.icon)} alt="" />
          )}
          {picture.others?.map((face) => (
            <Card face={face} />
          ))}
        </div>
        <Marks exhibit={exhibit} isFaulty={problems.length > 0} />
        <small class="help">{listed(table.title, id)}</small>
        <Notes notes={picture.board || picture.tray ? picture.face.notes : picture.face.footnotes} />
      </aside>
      <div class="row-form" ref={fields}>
        {form.links.length > 0 && (
          <nav class="row-links" aria-label={w().scenario.parts}>
            {form.links.map((link) => (
              <a
                class="button"
                href={calls.href({ pack: pack.id, table: link.table, row: link.id })}
                aria-current={link.table === table.id && link.id === id ? "page" : undefined}
              >
                {link.label}
              </a>
            ))}
          </nav>
        )}
        {value ? (
          <fieldset disabled={!pack.name}>
            <RowFields form={form} open={open} value={value} row={row} />
          </fieldset>
        ) : (
          <>
            <p>{w().row.absent}</p>
            <Problems problems={problems} />
          </>
        )}
      </div>
      <footer>
        {pack.name ? (
          <Tools pack={pack.id} table={table} form={form} row={row} onDone={onDone} />
        ) : (
          <div class="button-row">
            <NewPackButton game={pack.game} label={w().row.editInOwn} at={here} />
          </div>
        )}
      </footer>
    </>
  );
}

function Tools({ pack, table, form, row, onDone }: { pack: string; table: PackTable } & Editing) {
  const [isCopying, setCopying] = useState(false);
  const { exhibit, problems } = row.state.value;
  const [value, failure, words] = [row.value.value, row.failure.value, w().row];
  const button = (glyph: "history" | "cards" | "trash", label: string, onClick: () => void) => (
    <button type="button" class="button" title={label} onClick={onClick}>
      <Glyph name={glyph} />
      <span>{label}</span>
    </button>
  );
  if (row.clashes.value) {
    return (
      <div class="refusal">
        <p role="alert">{words.clash}</p>
        <div class="button-row">
          {(["theirs", "mine"] as const).map((whose) => (
            <button type="button" class="button" onClick={() => attempt(() => row.keep(whose))}>
              {words.keep[whose]}
            </button>
          ))}
        </div>
      </div>
    );
  }
  return (
    <>
      {failure && (
        <div class="refusal">
          {failure.problems.length ? (
            <Problems problems={failure.problems} />
          ) : (
            <FailureText failure={failure} />
          )}
        </div>
      )}
      <p class="help" role="status">
        {failure ? words.keptHere : row.isUnsent.value ? words.saving : words.saved}
      </p>
      <div>
        <Tool glyph="undo" label={words.undo} disabled={!row.past.value.length} onClick={() => row.undo()} />
        <Tool
          glyph="redo"
          label={words.redo}
          disabled={!row.future.value.length}
          onClick={() => row.redo()}
        />
      </div>
      <div class="button-row">
        {form.built_in &&
          Boolean(exhibit.difference || problems.length) &&
          button("history", words.restore, () => row.set(form.built_in))}
        {value && table.can_copy && button("cards", words.copy, () => setCopying(true))}
        {value && form.can_remove && button("trash", words.remove, () => row.set(null))}
        <button type="button" class="button primary" onClick={onDone}>
          {t().builder.done}
        </button>
      </div>
      {isCopying && value && (
        <CopyDialog
          pack={pack}
          table={table.id}
          form={form}
          value={value}
          onClose={() => setCopying(false)}
        />
      )}
    </>
  );
}
