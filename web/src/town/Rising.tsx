import { useTable } from "../play/table.ts";

/** The words that cues make rise from a thing. The log says the same. */
export function Rising({ from }: { from: string }) {
  const effects = useTable().connection.playback.cues.effects.value;
  return (
    <>
      {effects
        .filter(({ cue }) => cue.kind === "float" && cue.piece === from)
        .slice(-1)
        .map(({ id, cue, duration }) => (
          <span
            key={id}
            class="rising"
            data-tone={cue.tone}
            style={{ "--duration": `${duration}ms` }}
            aria-hidden="true"
          >
            {cue.text}
          </span>
        ))}
    </>
  );
}
