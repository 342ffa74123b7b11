import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo } from "../api/types.ts";
import { Icon } from "../icons/Icon.tsx";

/** The games on the shelf. */
export const Games = createContext<GameInfo[]>([]);

/** A game's picture, as on the side of its box. A saved game may be of one that is no longer installed. */
export function GameMark({ game }: { game: string }) {
  const found = useContext(Games).find(({ id }) => id === game);
  if (!found) return null;
  return (
    <span class="game-mark" data-game={game} title={found.name}>
      <Icon name={found.icon} />
    </span>
  );
}
