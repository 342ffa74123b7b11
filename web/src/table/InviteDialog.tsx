import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { api } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { fragmentOf } from "../route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import { shortName } from "../ui/seats.tsx";
import { announce, FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function InviteDialog({ hostKey, onClose }: { hostKey: string; onClose: () => void }) {
  return (
    <Dialog title={t().invite.title} class="invite" onClose={onClose}>
      <Links hostKey={hostKey} />
    </Dialog>
  );
}

function Links({ hostKey }: { hostKey: string }) {
  const { state } = useTable();
  const { data, failure } = useFetched(() => Promise.all([api.server(), api.keys(state.id, hostKey)]));
  const [chosen, setChosen] = useState<string>();
  if (failure) return <FailureText failure={failure} />;
  if (!data) return null;
  const [server, keys] = data;
  // The address in use comes first, unless no other device could use it.
  const { addresses } = server;
  const local = LOOPBACK.test(location.hostname);
  const origins = [...new Set(local ? [...addresses, location.origin] : [location.origin, ...addresses])];
  const origin = chosen ?? origins[0] ?? "";
  const linkTo = (key: string) => origin + location.pathname + fragmentOf({ table: state.id, keys: [key] });
  const words = t().invite;
  return (
    <>
      {server.loopback_only && local && !addresses.length ? (
        <p class="warning">
          {words.loopback} <code>make play ARGS="--host 0.0.0.0"</code> {words.or}{" "}
          <code>tablee --host 0.0.0.0</code>
        </p>
      ) : (
        <p class="help">{words.trouble}</p>
      )}
      {origins.length > 1 && (
        <Select
          label={words.address}
          values={origins.map((id) => ({ id, label: id }))}
          value={origin}
          onChange={setChosen}
        />
      )}
      {keys.seats.map(
        ({ kind, key }, seat) =>
          kind === "link" &&
          key && (
            <Invitation
              key={key}
              name={state.seats[seat]?.name ?? ""}
              help={state.team ? t().team.seatHelp : words.seatHelp}
              link={linkTo(key)}
            />
          ),
      )}
      <Invitation
        name={words.spectators}
        help={state.team ? t().team.spectatorHelp : words.spectatorHelp}
        link={linkTo(keys.spectator_key)}
      />
    </>
  );
}

function Invitation({ name, help, link }: { name: string; help: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const words = t().invite;
  const copy = async () => {
    field.current?.select();
    // Plain http on a local network has no clipboard API.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    announce(copied || document.execCommand("copy") ? words.copied : words.copyByHand);
  };
  return (
    <section class="invitation">
      <QrCode text={link} label={words.qr(name)} />
      <h3>{shortName(name)}</h3>
      <p class="help">{help}</p>
      <div class="button-row">
        <input ref={field} readOnly aria-label={name} value={link} onFocus={() => field.current?.select()} />
        <button type="button" class="button" onClick={copy}>
          {words.copy}
        </button>
      </div>
    </section>
  );
}

function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
