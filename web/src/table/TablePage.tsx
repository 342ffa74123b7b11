import { useEffect, useMemo } from "preact/hooks";
import { useAlerts } from "../company/useAlerts.ts";
import { useFreshKeys } from "../company/useFreshKeys.ts";
import { notePlayed } from "../guide/played.ts";
import { loadIcons } from "../icons/Icon.tsx";
import { hold } from "../lobby/held.ts";
import { Connection } from "../play/connection.ts";
import type { TableRoute } from "../route.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { Offline } from "../ui/Offline.tsx";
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

  const isPlaying = state?.seat != null && !state.guide;
  useEffect(() => {
    if (state && isPlaying) notePlayed(state.game);
  }, [isPlaying]);

  useAlerts(connection);

  if (useFreshKeys(connection)) return <Loading />;
  if (refusal) return <DeadEnd failure={refusal} />;
  if (!state) return <Loading />;
  if (handOver !== null) return <HandOver connection={connection} state={state} seat={handOver} />;
  return <TableView connection={connection} />;
}
