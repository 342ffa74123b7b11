import { useEffect } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { chime } from "../play/chime.ts";
import type { Connection } from "../play/connection.ts";
import { isAsked } from "../play/onlookers.ts";
import { useTitle } from "../ui/useTitle.ts";

/** Calls back someone who is looking elsewhere: by the tab's title, and for their turn by a chime. */
export function useAlerts({ playback, history, present, seating, chat }: Connection): void {
  const state = (history.isOpen.value && present.value?.state) || playback.state.value;
  const toAgree = state !== null && seating.askedToAgree(state).length > 0;
  const toPlay = state !== null && seating.seatsHere(state).some((seat) => isAsked(state, seat));
  const wanted = toAgree || toPlay;
  useEffect(() => {
    if (wanted) chime();
    // A team-mate's move may renumber a decision that was already rung for.
  }, [toAgree, toPlay, state?.team ? state.decision?.question : state?.decision?.id]);

  const unread = chat.unread.value.length;
  useTitle(wanted ? `● ${t().table.yourTurn}` : "", unread ? t().chat.unread(unread) : "", state?.name);
}
