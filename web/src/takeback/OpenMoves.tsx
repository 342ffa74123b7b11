import type { OpenMove } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { takeBack } from "../play/undo.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { MoveInWords } from "./MoveInWords.tsx";

interface Props {
  moves: OpenMove[];
  onClose: () => void;
}

/** The moves since the last roll or reveal, newest first. */
export function OpenMoves({ moves, onClose }: Props) {
  const { state, connection } = useTable();
  const pick = (move: OpenMove) => {
    takeBack(connection, state, move);
    onClose();
  };
  // A step that logged nothing is listed only while it is its player's last.
  const listed = moves.filter(
    (move) => move.end > move.start || !moves.some(({ id, seat }) => seat === move.seat && id > move.id),
  );
  const words = t().team;
  return (
    <Dialog title={words.openMoves} class="open-moves" onClose={onClose}>
      <p class="help">{moves.length ? words.openMovesHelp : words.noOpenMove}</p>
      <ol>
        {listed.reverse().map((move) => (
          <li key={move.id}>
            <MoveInWords move={move} />
            <button type="button" class="button" onClick={() => pick(move)}>
              <Glyph name="undo" />
              {words.fromHere}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
