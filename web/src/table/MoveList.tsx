import { useEffect, useRef } from "preact/hooks";
import type { Action } from "../api/types.ts";
import { PartyMove } from "../armies/PartyMove.tsx";
import { inWords } from "../armies/Squads.tsx";
import { percent, t } from "../i18n/language.ts";
import { describeInFull } from "../play/describing.ts";
import { hasParty } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { listed } from "../ui/listed.ts";
import { contentsOf, Places, useTrays } from "./TrayList.tsx";

/** The table as text, for a keyboard or a screen reader. It stays open from one decision to the next. */
export function MoveList({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { scene, state, actions, pieces } = table;
  const words = t().table;
  const prompt = useRef<HTMLParagraphElement>(null);
  // The button that was pressed is gone, and would take the focus with it.
  useEffect(() => prompt.current?.focus(), [state.decision?.id]);

  const trays = useTrays();
  const nameOf = (id: string) => table.nameOf(table.tray(id)?.cell ?? id);
  // Copies of a card are one move.
  const distinct = [...new Map(actions.value.map((action) => [keyOf(action), action])).values()];
  // Shortest gestures first, so that ending a turn does not lie behind a hundred moves.
  distinct.sort((a, b) => (a.picks?.length ?? 0) - (b.picks?.length ?? 0));
  return (
    <Dialog title={words.asText} class="move-list" onClose={onClose}>
      <p ref={prompt} tabIndex={-1}>
        {scene.prompt}
      </p>
      <h3>{words.moves}</h3>
      {!actions.value.length && <p>{words.noMoves}</p>}
      <ul>
        {distinct.map((action) => (
          <li key={keyOf(action)}>
            <Move title={describeInFull(table, action)} action={action} />
            <small>{oddsOf(action)}</small>
          </li>
        ))}
      </ul>
      <h3>{words.pieces}</h3>
      <ul>
        {pieces.value.map(({ id, cell, seat, face, health, squads, stats = [], marks = [] }) => (
          <li key={id}>
            {listed(
              nameOf(cell),
              face.title,
              table.sideName(seat),
              face.subtitle,
              health?.label,
              ...inWords(squads),
              ...[...(face.stats ?? []), ...(squads ? stats : []), ...marks].map(
                ({ label, value = "" }) => `${label} ${value}`,
              ),
            )}
          </li>
        ))}
        {trays.map((tray) => (
          <li key={tray.id}>
            {listed(
              nameOf(tray.cell),
              tray.face.title,
              tray.left && t().bench.left(tray.left.value),
              ...contentsOf(tray),
              tray.refusal?.text,
            )}
          </li>
        ))}
        {table.features.value.map(({ id, face, cells: covered }) => (
          <li key={id}>{listed(face.title, ...covered.map(nameOf))}</li>
        ))}
        {table.edges.value.map(
          ({ face, cells }) => face && <li>{listed(face.title, ...cells.map(nameOf))}</li>,
        )}
      </ul>
      {scene.outlook && (
        <>
          <h3>{scene.outlook.title}</h3>
          <ul>
            {scene.outlook.fates.map(({ thing, text }) => (
              <li>{listed(nameOf(thing), text)}</li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

function Move({ title, action }: { title: string; action: Action }) {
  const table = useTable();
  if (action.fitting) return <Places title={title} action={action} fitting={action.fitting} />;
  if (hasParty(action)) return <PartyMove title={title} action={action} />;
  return (
    <button type="button" class="button" onClick={() => table.play(action)}>
      {title}
    </button>
  );
}

const keyOf = ({ choices, fitting }: Action) => [choices, Object.keys(fitting?.places ?? {})[0]].join();

const oddsOf = ({ forecasts = [] }: Action) =>
  forecasts
    .map(({ title, odds = [], notes = [] }) =>
      listed(
        title,
        ...odds.map(({ label, chance }) => `${label} (${percent(chance)})`),
        ...notes.map(({ text }) => text),
      ),
    )
    .join(" — ");
