import { useState } from "preact/hooks";
import type { Form } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { AsText } from "./AsText.tsx";
import type { Draft } from "./draft.ts";
import { Objections } from "./Objections.tsx";
import { PageView } from "./PageView.tsx";

interface Props {
  title: string;
  form: Form;
  draft: Draft;
  onClose: () => void;
}

/** It opens on the first page, whoever is looking. A keyboard reaches its foot before its many cards. */
export function Builder({ title, form, draft, onClose }: Props) {
  const { pages = [], objections = [] } = form;
  const [pageId, setPageId] = useState<string>();
  const page = pages.find(({ id }) => id === pageId) ?? pages[0];
  const here = objections.filter((each) => each.page === page?.id);
  const elsewhere = objections.find((each) => !here.includes(each));
  const words = t().builder;
  const asText = <AsText text={form.text} draft={draft} open={!page} />;
  return (
    <Dialog title={title} class="builder" onClose={onClose}>
      <footer>
        {elsewhere && !here.length && (
          <p class="objection" role="alert">
            {elsewhere.text}
            <button type="button" class="button" onClick={() => setPageId(elsewhere.page)}>
              {words.show}
            </button>
          </p>
        )}
        <nav aria-label={words.pages}>
          {pages.map(({ id, label, icon, count }) => (
            <button key={id} type="button" aria-pressed={id === page?.id} onClick={() => setPageId(id)}>
              <Icon name={icon} />
              <span>{label}</span>
              {objections.some((each) => each.page === id) ? (
                <b class="amiss" role="img" aria-label={words.faulty}>
                  !
                </b>
              ) : (
                count != null && <b>{count}</b>
              )}
            </button>
          ))}
        </nav>
        <p class="builder-summary">
          <b>{form.summary?.title}</b> <small>{form.summary?.subtitle}</small>
        </p>
        <button
          type="button"
          class="button primary"
          onClick={(event) => event.currentTarget.closest("dialog")?.close()}
        >
          {words.done}
        </button>
      </footer>
      {page ? (
        <PageView key={page.id} page={page} objections={here} draft={draft}>
          {page === pages.at(-1) && asText}
        </PageView>
      ) : (
        <div class="builder-page">
          <Objections objections={objections} />
          {asText}
        </div>
      )}
    </Dialog>
  );
}
