import { useEffect, useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Connection } from "../play/connection.ts";
import { seatsAtScreen } from "../play/onlookers.ts";
import { sitAgain } from "../route.ts";

/** A host's address may hold keys that have since been replaced. Tells whether new ones are being fetched. */
export function useFreshKeys({ route: { table, keys, host }, refusal, playback }: Connection): boolean {
  const [failed, setFailed] = useState(false);
  const state = playback.state.value;
  const someoneLeft = state !== null && keys.length > 1 && seatsAtScreen(state).length < keys.length;
  const stale = host !== undefined && !failed && (someoneLeft || refusal.value?.code === "wrong_key");
  useEffect(() => {
    if (!stale) return;
    let wanted = true;
    api.keys(table, host).then(
      (fresh) => wanted && setFailed(!sitAgain(fresh)),
      () => setFailed(true),
    );
    return () => {
      wanted = false;
    };
  }, [stale]);
  return stale;
}
