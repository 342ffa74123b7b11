import { useState } from "preact/hooks";
import { withOwnerKey } from "../api/owner.ts";
import { w } from "../i18n/workshop.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Invitation, useOrigin } from "../ui/Invitation.tsx";
import { useCalls } from "./calls.ts";
import { workshopFragment } from "./routes.ts";

/** Cards are photographed with a phone, which gets the owner's key from this link. */
export function OnAPhone() {
  const [isOpen, setOpen] = useState(false);
  const words = w().phone;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Glyph name="qr" />
        {words.title}
      </button>
      {isOpen && (
        <Dialog title={words.title} class="invite" onClose={() => setOpen(false)}>
          <Link />
        </Dialog>
      )}
    </>
  );
}

function Link() {
  const [{ key }, { advice, linkTo }] = [useCalls(), useOrigin()];
  return (
    <>
      {advice}
      {linkTo && (
        <Invitation
          name={w().list.title}
          help={w().phone.help}
          link={linkTo(withOwnerKey(workshopFragment({}), key))}
        />
      )}
    </>
  );
}
