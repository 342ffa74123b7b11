import type { ComponentChildren } from "preact";
import { t } from "../i18n/language.ts";
import { Dialog } from "./Dialog.tsx";

interface Props {
  verb: string;
  onAnswer: (form: FormData) => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that asks before doing what `verb` says. */
export function Question({ verb, onAnswer, onClose, children }: Props) {
  return (
    <Dialog title={verb} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(new FormData(event.currentTarget));
        }}
      >
        {children}
        <div class="button-row">
          <button type="button" class="button" onClick={onClose}>
            {t().cancel}
          </button>
          <button type="submit" class="button primary">
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
