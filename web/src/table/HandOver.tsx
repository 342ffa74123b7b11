import { useEffect, useMemo } from "preact/hooks";
import type { TableState } from "../api/types.ts";
import { Backdrop } from "../board/Backdrop.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import type { Connection } from "../play/connection.ts";
import { undo } from "../play/undo.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** Space also passes: pressed twice or held by the last player, it must not show them the next hand. */
const DEAF_MS = 500;

interface Props {
  connection: Connection;
  state: TableState;
  seat: number;
}

/** Stands in for the whole table, so that no hand, prompt or private line of the log is on the page. */
export function HandOver({ connection, state, seat }: Props) {
  const name = shortName(state.seats[seat]?.name ?? "");
  const takeSeat = () => connection.seating.takeSeat(state, seat);

  const drawnAt = useMemo(() => performance.now(), []);

  useEffect(() => {
    const onKey = ({ key, repeat, target }: KeyboardEvent) => {
      if (repeat || performance.now() - drawnAt < DEAF_MS) return;
      if ([" ", "Enter"].includes(key) && !(target instanceof HTMLButtonElement)) takeSeat();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const words = t().handOver;
  return (
    <main class="hand-over">
      <Backdrop connection={connection} />
      <div class="curtain">
        <Icon name="blindfold" />
        <div>
          <p class="reason">{state.scene.focus?.title ?? state.scene.status}</p>
          <h1>{words.title(name)}</h1>
          <p class="help">{words.text}</p>
        </div>
        <div class="button-row">
          {state.can_undo && connection.seating.holder.value === state.seat && (
            <button type="button" class="button" onClick={() => undo(connection)}>
              {t().table.undo}
            </button>
          )}
          <button type="button" class="button primary large" onClick={takeSeat}>
            <SeatBadge seat={seat} />
            {words.confirm(name)}
            <kbd>{t().table.spaceKey}</kbd>
          </button>
        </div>
      </div>
    </main>
  );
}
