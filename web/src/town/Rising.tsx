import { useTable } from "../play/table.ts";
import { SeatBadge } from "../ui/seats.tsx";

/** The words that cues make rise from some things. The log says the same. */
export function Rising({ from }: { from: string[] }) {
  const effects = useTable().connection.playback.cues.effects.value;
  const rising = effects.filter(({ cue }) => cue.kind === "float" && from.includes(cue.piece ?? ""));
  return (
    <span class="rising" aria-hidden="true">
      {rising.map(({ id, cue, seat, duration }) => (
        <span key={id} data-tone={cue.tone} style={{ "--duration": `${duration}ms` }}>
          {from.length > 1 && seat !== null && <SeatBadge seat={seat} />} {cue.text}
        </span>
      ))}
    </span>
  );
}
