import { api } from "../api/http.ts";
import { Relink } from "../company/Relink.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { fragmentOf } from "../route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Invitation, useOrigin } from "../ui/Invitation.tsx";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";

export function InviteDialog({ hostKey, onClose }: { hostKey: string; onClose: () => void }) {
  return (
    <Dialog title={t().invite.title} class="invite" onClose={onClose}>
      <Links hostKey={hostKey} />
    </Dialog>
  );
}

function Links({ hostKey }: { hostKey: string }) {
  const { state } = useTable();
  const { data: keys, failure, refresh } = useFetched(() => api.keys(state.id, hostKey));
  const { advice, linkTo } = useOrigin();
  if (failure) return <FailureText failure={failure} />;
  if (!keys || !linkTo) return advice;
  const linkWith = (key: string) => linkTo(fragmentOf({ table: state.id, keys: [key] }));
  const relink = (seat: number | null, question: string) => (
    <Relink hostKey={hostKey} seat={seat} verb={t().seats.newLink} question={question} onDone={refresh} />
  );
  const words = t().invite;
  return (
    <>
      {advice}
      {keys.seats.map(
        ({ kind, key }, seat) =>
          kind === "link" &&
          key && (
            <Invitation
              key={key}
              name={state.seats[seat]?.name ?? ""}
              help={state.team ? t().team.seatHelp : words.seatHelp}
              link={linkWith(key)}
            >
              {relink(seat, t().seats.newLinkQuestion(state.seats[seat]?.name ?? ""))}
            </Invitation>
          ),
      )}
      <Invitation
        name={words.spectators}
        help={state.team ? t().team.spectatorHelp : words.spectatorHelp}
        link={linkWith(keys.spectator_key)}
      >
        {relink(null, t().seats.spectatorsQuestion)}
      </Invitation>
    </>
  );
}
