import type { TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";

const GLYPHS = { here: "online", away: "offline", bot: "bot", resigned: "flag" } as const;

export const isPlayedApart = ({ seats }: TableState) => seats.some(({ kind }) => kind === "link");

/** Whether a seat's person is there, and whether they still play it. Each answer has a shape of its own. */
export function Presence({ seat, inWords = false }: { seat: number; inWords?: boolean }) {
  const { state, connection } = useTable();
  const [info, connected] = [state.seats[seat], connection.feed.company.value?.connected];
  if (!info || info.kind === "bot") return null;
  const signs: (keyof typeof GLYPHS)[] = [];
  if (connected && isPlayedApart(state)) signs.push(connected.includes(seat) ? "here" : "away");
  if (info.resigned) signs.push("resigned");
  else if (info.bot) signs.push("bot");
  return (
    <>
      {signs.map((sign) => (
        <Sign key={sign} sign={sign} inWords={inWords} />
      ))}
    </>
  );
}

function Sign({ sign, inWords }: { sign: keyof typeof GLYPHS; inWords: boolean }) {
  const label = t().presence[sign];
  return (
    <span class="presence" data-sign={sign} role="img" aria-label={label} title={label}>
      <Glyph name={GLYPHS[sign]} />
      {inWords && label}
    </span>
  );
}

export function Spectators({ inWords = false }: { inWords?: boolean }) {
  const count = useTable().connection.feed.company.value?.spectators;
  if (!count) return null;
  const label = t().presence.spectators(count);
  return (
    <span class="presence onlooking" role="img" aria-label={label} title={label}>
      <Glyph name="eye" />
      {inWords ? label : count}
    </span>
  );
}
