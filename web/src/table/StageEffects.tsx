/** The cues that are shown in front of the board. The log says the same in words. */

import type { Cue } from "../api/types.ts";
import { Card } from "../cards/Card.tsx";
import { Dice } from "../cards/Dice.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { News } from "./News.tsx";

export function StageEffects() {
  const { state, connection, hasDesk, told, gesture } = useTable();
  const { playback, seating } = connection;
  const [effects, remark] = [playback.cues.effects.value, playback.remark.value];
  const news = effects.filter(({ cue }) => cue.kind === "card" && hasDesk.value);
  const latest = (kind: Cue["kind"]) =>
    effects.findLast((each) => each.cue.kind === kind && !news.includes(each)) ?? [];
  return (
    <div class="stage-effects" aria-hidden="true">
      {(["dice", "card", "banner"] as const).flatMap(latest).map(({ id, cue, duration }) => (
        <div key={id} class={`show show-${cue.kind}`} style={{ "--duration": `${duration}ms` }}>
          <Dice dice={cue.dice} />
          {cue.kind === "card" && <Card face={cue.face} />}
          {cue.text && <p>{cue.text}</p>}
        </div>
      ))}
      {!gesture.begun.value && <News effects={news} />}
      {seating.onlookers.present.value && !told.value && state.seat !== null && (
        <p key={state.seat} class="mate-remark changed-hands" data-seat={state.seat}>
          <SeatBadge seat={state.seat} /> {t().handOver.title(shortName(state.seats[state.seat]?.name ?? ""))}
        </p>
      )}
      {remark?.seat != null && (
        <p class="mate-remark" data-seat={remark.seat}>
          <SeatBadge seat={remark.seat} /> {remark.text}
        </p>
      )}
    </div>
  );
}
