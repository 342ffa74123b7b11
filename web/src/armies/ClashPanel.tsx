import type { Camp, Clash, Die } from "../api/types.ts";
import { Forecasts } from "../cards/Forecasts.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { present } from "../play/party.ts";
import { useTable } from "../play/table.ts";
import { Counter } from "../table/Counter.tsx";
import { classes } from "../ui/classes.ts";
import { Step } from "../ui/Step.tsx";
import { SeatBadge } from "../ui/seats.tsx";
import { Squads } from "./Squads.tsx";

/** A fight, beside the board, which stays free for a retreat. */
export function ClashPanel({ clash }: { clash: Clash }) {
  const { title, camps, text, forecasts, over } = clash;
  const { playback } = useTable().connection;
  const thrown = playback.fight.thrown.value;
  const dice = clash.dice ?? thrown?.dice ?? [];
  const playing = playback.playing.value;
  return (
    <section class={classes("clash", { over })} aria-label={title}>
      <h2>{title}</h2>
      {camps.map((camp, side) => (
        <CampView key={side} camp={camp} />
      ))}
      <div class="throw">
        <div class={classes("dice", { past: !clash.dice })}>
          {dice.map((die, index) => (
            <Thrown key={die.id + die.tone} die={die} index={index} />
          ))}
        </div>
        {/* While a player thinks, the dice that lie there say whose they are. */}
        <p>{(!playing && !over && thrown?.text) || text}</p>
      </div>
      <footer>
        {playing && !over && (
          <Step glyph="skip" label={t().clash.skip} onClick={() => playback.skipToResult()} />
        )}
        {!playing && <Forecasts forecasts={forecasts} />}
      </footer>
    </section>
  );
}

function CampView({ camp: { face, seat, squads, fallen = [], striking } }: { camp: Camp }) {
  const words = t().clash;
  return (
    <div class={classes("camp", { striking, neutral: seat === null })} data-seat={seat}>
      <button type="button" class="colours" {...explains({ face })}>
        {seat === null ? <Icon name={face.icon} /> : <SeatBadge seat={seat} />}
        <b>{face.title}</b>
        {striking && <span class="tag">{words.striking}</span>}
      </button>
      <div class="ranks">{present(squads).length ? <Squads squads={squads} /> : <i>{words.wipedOut}</i>}</div>
      <div class="counters">
        {face.stats?.map((stat) => (
          <Counter key={stat.label} stat={stat} />
        ))}
      </div>
      <p class="fallen">
        {present(fallen).length > 0 && (
          <>
            <Glyph name="skull" /> <small>{words.fallen}</small> <Squads squads={fallen} />
          </>
        )}
      </p>
    </div>
  );
}

/** A wound bears a burst, and one that was won on a reroll an arrow too. */
function Thrown({ die: { label, tone = "plain" }, index }: { die: Die; index: number }) {
  return (
    <span class="die" role="img" aria-label={label} data-tone={tone} style={{ "--order": index }}>
      {tone !== "plain" && <Glyph name="wound" />}
      {tone === "good" && <Glyph name="rotate" />}
    </span>
  );
}
