import { Card } from "../cards/Card.tsx";
import type { Effect } from "../play/cues.ts";
import { SeatBadge } from "../ui/seats.tsx";

const MOST = 4;

/** Cards that have just been played or bought. They pile up in a corner, and the game goes on behind them. */
export function News({ effects }: { effects: Effect[] }) {
  return (
    <div class="news tiles">
      {effects.slice(-MOST).map(({ id, cue, seat, duration }) => (
        <div key={id} data-seat={seat} style={{ "--duration": `${duration}ms` }}>
          {seat !== null && <SeatBadge seat={seat} />}
          <p>{cue.text}</p>
          <Card face={cue.face} />
        </div>
      ))}
    </div>
  );
}
