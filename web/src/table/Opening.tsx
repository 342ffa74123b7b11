import { Fragment } from "preact";
import { Card } from "../cards/Card.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** Says who is who before anything moves. A click anywhere on it begins the game. */
export function Opening() {
  const table = useTable();
  const { state, scene, connection } = table;
  if (!connection.playback.opening.value) return null;
  const words = t().table;
  return (
    <button type="button" class="opening" onClick={() => connection.playback.begin()}>
      <span class="rivals">
        {scene.panels.map(({ seat, face }, index) => (
          <Fragment key={seat}>
            {index > 0 && <span class="against">{state.team ? "&" : words.against}</span>}
            <span class="rival" data-seat={seat}>
              <Card face={face} />
              <b>
                <SeatBadge seat={seat} /> {shortName(table.sideName(seat))}
              </b>
              {seat === state.seat && <span class="tag">{words.you}</span>}
            </span>
          </Fragment>
        ))}
      </span>
      <span class="help">{words.begin}</span>
    </button>
  );
}
