import type { Labelled } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { SeatBadge, seatLetter } from "../ui/seats.tsx";

export const NAME_LENGTH = 80;

export interface Seat {
  name: string;
  /** `screen`, `link` or a bot's id. */
  player: string;
}

export const isPerson = ({ player }: Seat) => player === "screen" || player === "link";

interface Props {
  index: number;
  seat: Seat;
  bots: Labelled[];
  onChange: (seat: Seat) => void;
}

export function SeatRow({ index, seat, bots, onChange }: Props) {
  const words = t().lobby;
  const letter = seatLetter(index);
  return (
    <div class="seat-row">
      <SeatBadge seat={index} />
      <select
        aria-label={words.seat(letter)}
        value={seat.player}
        onChange={(event) => onChange({ ...seat, player: event.currentTarget.value })}
      >
        <option value="screen">{words.screen}</option>
        <option value="link">{words.link}</option>
        {bots.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <input
        aria-label={words.seatName(letter)}
        placeholder={words.name}
        maxLength={NAME_LENGTH}
        value={seat.name}
        onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
      />
    </div>
  );
}
