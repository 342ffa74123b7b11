import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Shelf as ShelfData } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { borrowsIcons, Icon, loadIcons } from "../icons/Icon.tsx";
import { attempt } from "../ui/Toast.tsx";
import { gameChosen, withPack } from "./choice.ts";
import { door } from "./Doors.tsx";
import { GameBox } from "./GameBox.tsx";
import { NO_WISHES, startGame } from "./setup.ts";

/** Every game in sight, and one of them open: the last that was taken down. */
export function Shelf({ games: all, bots, isOwner }: ShelfData & { isOwner: boolean }) {
  const games = all.filter(({ keepers }) => door.value !== "box" || keepers.length);
  const open = games.find(({ id }) => id === gameChosen.value) ?? games[0];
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
                gameChosen.value = game.id;
              }}
            />
          ))}
        </nav>
      )}
      {open && <GameBox key={`${door.value}/${open.id}`} game={open} bots={bots} isOwner={isOwner} />}
    </div>
  );
}

function Spine({ game, open, onOpen }: { game: GameInfo; open: boolean; onOpen: () => void }) {
  const [starting, setStarting] = useState(false);
  useEffect(() => {
    if (borrowsIcons(game.id)) void loadIcons(game.id);
  }, [game.id]);
  const counts = game.scenarios.flatMap(({ setups }) => setups.map(({ players }) => players));
  const start = async () => {
    onOpen();
    setStarting(true);
    await attempt(async () => {
      const [first] = (await withPack(game)).scenarios;
      if (first) await startGame(first, NO_WISHES);
    });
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
