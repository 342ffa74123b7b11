import { useState } from "preact/hooks";
import { enterKey, forgetKey, type Server, withOwnerKey } from "../api/owner.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { LOBBY } from "../route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Invitation, useOrigin } from "../ui/Invitation.tsx";
import { Question } from "../ui/Question.tsx";
import { attempt } from "../ui/Toast.tsx";

/** How a device becomes the owner's, and stops being so. */
export function Ownership({ server, onChange }: { server: Server; onChange: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const { ownerKey } = server;
  const words = t().owner;
  if (ownerKey && !server.is_owner && server.reach === "machine") return null;
  const close = () => setOpen(false);
  const leave = () => {
    forgetKey();
    onChange();
  };
  return (
    <div class="ownership">
      {!ownerKey && <p class="help">{words.pitch}</p>}
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Glyph name={ownerKey ? "qr" : "lock"} />
        {ownerKey ? words.share : words.enter}
      </button>
      {server.is_owner && (
        <button type="button" class="button" onClick={leave}>
          {words.leave}
        </button>
      )}
      {isOpen && !ownerKey && <KeyQuestion onClose={close} onEntered={onChange} />}
      {isOpen && ownerKey && (
        <Dialog title={words.share} class="invite" onClose={close}>
          <OwnerLink ownerKey={ownerKey} />
        </Dialog>
      )}
    </div>
  );
}

function KeyQuestion({ onClose, onEntered }: { onClose: () => void; onEntered: () => void }) {
  const [isWrong, setWrong] = useState(false);
  const words = t().owner;
  const enter = (form: FormData) =>
    attempt(async () => {
      if (!(await enterKey(String(form.get("key")).trim()))) return setWrong(true);
      onClose();
      onEntered();
    });
  return (
    <Question verb={words.enter} onAnswer={enter} onClose={onClose}>
      <p>
        {words.whereFrom} <code>tablee key</code>
      </p>
      <label class="field">
        <span>{words.key}</span>
        <input name="key" type="password" required autofocus onInput={() => setWrong(false)} />
      </label>
      {isWrong && (
        <p class="warning" role="alert">
          {words.wrong}
        </p>
      )}
    </Question>
  );
}

function OwnerLink({ ownerKey }: { ownerKey: string }) {
  const { advice, linkTo } = useOrigin();
  const words = t().owner;
  return (
    <>
      {advice}
      {linkTo && (
        <Invitation name={words.key} help={words.linkHelp} link={linkTo(withOwnerKey(LOBBY, ownerKey))} />
      )}
    </>
  );
}
