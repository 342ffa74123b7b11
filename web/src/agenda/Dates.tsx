import { useEffect, useRef } from "preact/hooks";
import type { Agenda } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { listed } from "../ui/listed.ts";
import { SeatBadge, seatLetter } from "../ui/seats.tsx";

const MOST_ICONS = 2;

/** The round track, with what is due in each round. */
export function Dates({ dates }: Pick<Agenda, "dates">) {
  const track = useRef<HTMLOListElement>(null);
  const now = dates.find(({ state }) => state === "now")?.number;
  useEffect(() => {
    const marker = track.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (marker) track.current?.scrollTo({ left: marker.offsetLeft - marker.offsetWidth });
  }, [now]);
  const words = t().agenda;
  return (
    <ol ref={track} class="dates" aria-label={words.rounds}>
      {dates.map(({ number, state, events = [], seat }) => {
        const title = words.round(number);
        const icons = [...new Set(events.map(({ icon }) => icon))].slice(0, MOST_ICONS);
        return (
          <li key={number} data-state={state} aria-current={state === "now"}>
            <button
              type="button"
              tabIndex={events.length ? 0 : -1}
              aria-label={listed(
                seat == null ? "" : `${seatLetter(seat)} ${number}`,
                title,
                ...events.map(({ text }) => text),
              )}
              {...explains({ face: { title, icon: icons[0] ?? "round-table", kind: "", notes: events } })}
            >
              {seat != null && <SeatBadge seat={seat} />} {number}
              {icons.map((icon) => (icon ? <Icon name={icon} /> : <Glyph name="flag" />))}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
