import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { api, ROOT } from "../api/http.ts";
import { isOnLoopback } from "../api/owner.ts";
import { t } from "../i18n/language.ts";
import { Select } from "./Select.tsx";
import { shortName } from "./seats.tsx";
import { announce, FailureText } from "./Toast.tsx";
import { useFetched } from "./useFetched.ts";

/** The address at which other devices reach the server, with a choice of them and what to do if none works. */
export function useOrigin() {
  const { data: server, failure } = useFetched(() => api.server());
  const [chosen, setChosen] = useState<string>();
  if (!server) return { advice: failure ? <FailureText failure={failure} /> : null };
  // The address in use comes first, unless no other device could use it.
  const { addresses } = server;
  const origins = [...new Set(isOnLoopback ? [...addresses, ROOT] : [ROOT, ...addresses])];
  const origin = chosen ?? origins[0] ?? "";
  const words = t().invite;
  const advice = (
    <>
      {server.reach === "machine" && isOnLoopback ? (
        <p class="warning">
          {words.loopback} <code>make play ARGS=--lan</code> {words.or} <code>tablee --lan</code>
        </p>
      ) : (
        server.reach !== "proxy" && <p class="help">{words.trouble}</p>
      )}
      {origins.length > 1 && (
        <Select
          label={words.address}
          values={origins.map((id) => ({ id, label: id }))}
          value={origin}
          onChange={setChosen}
        />
      )}
    </>
  );
  return { advice, linkTo: (fragment: string) => origin + fragment };
}

interface Props {
  name: string;
  help: string;
  link: string;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Invitation({ name, help, link, children }: Props) {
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
        {children}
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
