import { useEffect } from "preact/hooks";
import type { GameInfo, Shelf as ShelfData } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { borrowsIcons, loadIcons } from "../icons/Icon.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useBusy } from "../ui/useBusy.ts";
import { gameChosen, withPack } from "./choice.ts";
import { door } from "./Doors.tsx";
import { GameBox } from "./GameBox.tsx";
import { GameMark } from "./GameMark.tsx";
import { NO_WISHES, startGame } from "./setup.ts";
import { traitsOf } from "./traits.ts";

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
  const [starting, run] = useBusy();
  useEffect(() => {
    if (borrowsIcons(game.id)) void loadIcons(game.id);
  }, [game.id]);
  const start = async () => {
    onOpen();
    await attempt(async () => {
      const [first] = (await withPack(game)).scenarios;
      if (first) await startGame(first, NO_WISHES);
    });
  };
  return (
    <div class="spine">
      <button type="button" aria-pressed={open} onClick={onOpen}>
        <GameMark game={game.id} />
        <span>
          {/* The lid has room for the subtitle. */}
          <b>{game.name.split(/\s*:/)[0]}</b>
          <small>{traitsOf(game)}</small>
        </span>
      </button>
      {door.value === "screen" && (
        <Tool glyph="play" label={t().shelf.quickGame} disabled={starting} onClick={() => run(start)} />
      )}
    </div>
  );
}
