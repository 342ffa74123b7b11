import { useEffect, useRef } from "preact/hooks";
import type { Slot, Track } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { seatShape } from "../ui/seats.tsx";

export function Tracks() {
  return (
    <div class="tracks">
      {useTable().scene.tracks.map((track) => (
        <ol key={track.id} class="track" aria-label={track.title}>
          {track.slots.map((slot) => (
            <Place key={slot.piece} slot={slot} track={track} />
          ))}
        </ol>
      ))}
    </div>
  );
}

function Place({ slot, track }: { slot: Slot; track: Track }) {
  const piece = useTable().piece(slot.piece);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const [place, row] = [item.current, item.current?.closest(".tracks")];
    if (slot.state === "now" && place) row?.scrollTo({ left: place.offsetLeft - 2 * place.offsetWidth });
  }, [slot.state]);
  if (!piece) return null;
  const remark = { title: track.title, text: slot.label, rule: track.rule };
  return (
    <li ref={item} data-state={slot.state} data-seat={piece.seat} aria-current={slot.state === "now"}>
      <button type="button" aria-label={slot.label} {...explains({ face: piece.face, piece, remark })}>
        <svg viewBox="-46 -46 92 92" aria-hidden="true">
          <path class="top" d={seatShape(piece.seat)} />
          <Emblem name={piece.face.icon} size={56} />
        </svg>
        <span>{slot.value}</span>
      </button>
    </li>
  );
}
