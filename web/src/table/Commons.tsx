import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { listed } from "../ui/listed.ts";
import { SeatBadge, seatLetter } from "../ui/seats.tsx";
import { Counter } from "./Counter.tsx";

/** What the whole table shares and, for screens that hide the panels, who is still playing. */
export function Commons({ onDrawer }: { onDrawer: () => void }) {
  const { scene, state, hasDesk } = useTable();
  if (!scene.stats?.length) return null;
  const company = scene.panels.length > 1 ? scene.panels : [];
  // Over a desk the first counter is the goal, which opens the scenario with its special rules.
  const chapter = hasDesk.value ? scene.story?.episodes.find(({ state }) => state === "now")?.face : null;
  return (
    <div class="commons">
      {scene.stats.map((stat, index) => (
        <Counter key={stat.icon} stat={stat} about={index ? null : chapter} />
      ))}
      <span class="mates">
        {company.map(({ seat, out, state: doing = "", stats: [score] = [] }) => (
          <button
            key={seat}
            type="button"
            aria-label={listed(
              state.seats[seat]?.name,
              hasDesk.value ? `${seatLetter(seat)} ${score?.value ?? ""}` : "",
              doing,
            )}
            onClick={onDrawer}
          >
            <SeatBadge seat={seat} /> {hasDesk.value && score?.value && <b>{score.value}</b>}
            {out ? <b>✕</b> : doing && !state.seats[seat]?.waited_for && <Glyph name="check" />}
          </button>
        ))}
      </span>
    </div>
  );
}
