import { useEffect, useMemo } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { loadIcons } from "../icons/Icon.tsx";
import { hold } from "../lobby/held.ts";
import { chime } from "../play/chime.ts";
import { Connection } from "../play/connection.ts";
import { LOBBY, type TableRoute } from "../route.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { Offline } from "../ui/Offline.tsx";
import { useTitle } from "../ui/useTitle.ts";
import { HandOver } from "./HandOver.tsx";
import { TableView } from "./TableView.tsx";

export function TablePage({ route }: { route: TableRoute }) {
  const connection = useMemo(() => new Connection(route), []);
  useEffect(() => () => connection.close(), []);
  return (
    <>
      <Screen connection={connection} />
      <Offline live={connection.feed.live} />
    </>
  );
}

function Screen({ connection }: { connection: Connection }) {
  const [state, refusal, handOver] = [
    connection.playback.state.value,
    connection.refusal.value,
    connection.seating.handOver.value,
  ];

  useEffect(() => {
    if (state) void loadIcons(state.game);
  }, [state?.game]);

  useEffect(() => {
    if (state) hold(connection.route, state.seat);
  }, [state === null]);

  const asked = state !== null && connection.seating.askedToAgree(state).length > 0;
  const wanted = asked || Boolean(state?.decision);
  useEffect(() => {
    if (wanted) chime();
    // A team-mate's move may renumber a decision that was already rung for.
  }, [asked, state?.team ? state.decision?.question : state?.decision?.id]);

  useTitle(wanted ? `● ${t().table.yourTurn}` : "", state?.name);

  if (refusal) {
    return (
      <DeadEnd failure={refusal}>
        <a class="button" href={LOBBY}>
          {t().table.lobby}
        </a>
      </DeadEnd>
    );
  }
  if (!state) return <Loading />;
  if (handOver !== null) return <HandOver connection={connection} state={state} seat={handOver} />;
  return <TableView connection={connection} />;
}
