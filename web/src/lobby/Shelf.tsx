import { useMemo, useState } from "preact/hooks";
import type { GameInfo, Shelf as ShelfData } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { remembered } from "../remembered.ts";
import { door } from "./Doors.tsx";
import { GameBox } from "./GameBox.tsx";
import { NO_WISHES, startGame } from "./setup.ts";

/** Every game in sight, and one of them open: the last that was taken down. */
export function Shelf({ games, bots }: ShelfData) {
  const ids = games.map(({ id }) => id);
  const chosen = useMemo(() => remembered("game", ids, ids[0] ?? ""), []);
  const open = games.find(({ id }) => id === chosen.value);
  return (
    <div class="shelf">
      {games.length > 1 && (
        <nav aria-label={t().shelf.games}>
          {games.map((game) => (
            <Spine
              key={game.id}
              game={game}
              open={game === open}
              onOpen={() => {
                chosen.value = game.id;
              }}
            />
          ))}
        </nav>
      )}
      {open && <GameBox key={`${door.value}/${open.id}`} game={open} bots={bots} />}
    </div>
  );
}

function Spine({ game, open, onOpen }: { game: GameInfo; open: boolean; onOpen: () => void }) {
  const [starting, setStarting] = useState(false);
  const counts = game.scenarios.flatMap(({ setups }) => setups.map(({ players }) => players));
  const start = async () => {
    onOpen();
    setStarting(true);
    if (game.scenarios[0]) await startGame(game.scenarios[0], NO_WISHES);
    setStarting(false);
  };
  const words = t().shelf;
  return (
    <div class="spine" data-game={game.id}>
      <button type="button" aria-pressed={open} onClick={onOpen}>
        <Icon name={game.icon} />
        <span>
          <b>{game.name}</b>
          <small>
            {game.competitive && <span>{words.competitive} </span>}
            {game.cooperative && <span>{words.cooperative} </span>}
            <span>{words.players(Math.min(...counts), Math.max(...counts))}</span>
          </small>
        </span>
      </button>
      {door.value === "screen" && (
        <button
          type="button"
          class="button"
          aria-label={words.quickGame}
          title={words.quickGame}
          disabled={starting}
          onClick={start}
        >
          <Glyph name="play" />
        </button>
      )}
    </div>
  );
}
