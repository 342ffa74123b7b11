import { useRef } from "preact/hooks";
import type { Squad } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";
import { present } from "../play/party.ts";

export const inWords = (squads: Squad[] = []) =>
  present(squads).map(({ count, label }) => `${label} ×${count}`);

/** A group among text. */
export function Squads({ squads }: { squads: Squad[] }) {
  return (
    <span class="squads" role="img" aria-label={inWords(squads).join(", ")}>
      {present(squads).map(({ key, icon, label, count }) => (
        <span key={key} title={label} data-squad={key}>
          <Icon name={icon} />
          <Count count={count} />
        </span>
      ))}
    </span>
  );
}

/** One that changes is drawn anew, so that it can catch the eye. */
function Count({ count }: { count: number }) {
  const first = useRef(count).current;
  return (
    <b key={count} data-changed={count !== first}>
      {count}
    </b>
  );
}
