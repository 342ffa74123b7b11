import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import type { Draft } from "./draft.ts";
import { Objections } from "./Objections.tsx";

/** The option as the command line takes it. A text that cannot be read stays here, with the reason. */
export function AsText({ text, draft, open }: { text: string; draft: Draft; open: boolean }) {
  const [typed, setTyped] = useState(text);
  const [reason, setReason] = useState("");
  const [restarting, setRestarting] = useState(false);
  useEffect(() => {
    setTyped(text);
    setReason("");
  }, [text]);
  const rewrite = async (text: string) => {
    setRestarting(false);
    setReason(await draft.rewrite(text));
  };
  const words = t().builder;
  return (
    <>
      <details class="as-text" open={open || undefined}>
        <summary>{words.asText}</summary>
        <textarea
          rows={6}
          spellcheck={false}
          autocapitalize="none"
          aria-label={words.asText}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Objections objections={reason ? [{ text: reason }] : []} />
        <div class="button-row">
          <p class="help">{words.textHelp}</p>
          <button type="button" class="button" disabled={typed === text} onClick={() => rewrite(typed)}>
            {words.useText}
          </button>
        </div>
      </details>
      <div class="button-row">
        {restarting && <p role="alert">{words.restartQuestion}</p>}
        <button type="button" class="button" onClick={() => (restarting ? rewrite("") : setRestarting(true))}>
          {words.restart}
        </button>
      </div>
    </>
  );
}
