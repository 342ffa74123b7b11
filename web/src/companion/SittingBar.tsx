import { useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { LOBBY } from "../route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Invitation, useOrigin } from "../ui/Invitation.tsx";
import { listed } from "../ui/listed.ts";
import { SeatBadge } from "../ui/seats.tsx";
import { Tool } from "../ui/Tool.tsx";
import { usePhone } from "./phone.ts";
import { sittingFragment } from "./routes.ts";
import { WhosePhone } from "./WhosePhone.tsx";

export function SittingBar({ isNewcomer }: { isNewcomer: boolean }) {
  const phone = usePhone();
  const { name, pack, seat, screen } = phone.state;
  const [dialog, setDialog] = useState<"whose" | "invite" | null>(
    isNewcomer && screen.names.length > 1 ? "whose" : null,
  );
  const close = () => setDialog(null);
  const words = t().companion;
  const whose = seat === null ? words.sharedPhone : words.phoneOf(phone.nameOf(seat));
  return (
    <header class="sitting-bar">
      <a class="tool" href={LOBBY} aria-label={t().table.lobby} title={t().table.lobby}>
        <Glyph name="home" />
      </a>
      <div>
        <h1>{listed(name, pack && t().packs.named(pack))}</h1>
        <p role="status">{screen.status}</p>
      </div>
      <button
        type="button"
        class="tool whose"
        aria-label={whose}
        title={whose}
        onClick={() => setDialog("whose")}
      >
        {seat === null ? <Glyph name="people" /> : <SeatBadge seat={seat} />}
      </button>
      <Tool glyph="qr" label={words.invite} onClick={() => setDialog("invite")} />
      <Outage />
      {dialog === "whose" && <WhosePhone onClose={close} />}
      {dialog === "invite" && (
        <Dialog title={words.invite} class="invite phones" onClose={close}>
          <Link />
        </Dialog>
      )}
    </header>
  );
}

function Link() {
  const { id, route, state } = usePhone();
  const { advice, linkTo } = useOrigin();
  return (
    <>
      {linkTo && (
        <Invitation
          name={state.name}
          help={t().companion.inviteHelp}
          link={linkTo(sittingFragment({ sitting: id, key: route.key }))}
        />
      )}
      {advice}
    </>
  );
}

function Outage() {
  const { feed, taps } = usePhone();
  if (!feed.live.offline.value && !taps.isStalled.value) return null;
  const count = taps.waiting.value.length;
  const words = t().companion;
  return (
    <div class="outage" role="alert">
      <p>
        {t().table.offline} {count > 0 && <b>{words.waiting(count)}</b>}
      </p>
      {count > 0 && (
        <button type="button" class="button" onClick={() => taps.dropAll()}>
          {words.drop}
        </button>
      )}
    </div>
  );
}
