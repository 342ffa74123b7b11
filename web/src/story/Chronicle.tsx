import type { Episode, Face, Holding, Story } from "../api/types.ts";
import { Notes, Stats } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { Vista } from "../lobby/Vista.tsx";
import { useTable } from "../play/table.ts";
import { Counter } from "../table/Counter.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { SaveSheet } from "./SaveSheet.tsx";

/** A campaign's road, the chapter at hand, and what each side has won. */
export function Chronicle({ story: { episodes, holdings, sheet, told } }: { story: Story }) {
  const featured = episodes.find(({ state }) => state === "now") ?? episodes.findLast(({ face }) => face);
  return (
    <>
      {episodes.length > 1 && (
        <ol class="episodes">
          {episodes.map((episode, index) => (
            <Milestone key={index} episode={episode} ahead={Boolean(told && sheet)} />
          ))}
        </ol>
      )}
      {featured?.face && <Chapter face={featured.face} text={featured.text} />}
      {sheet && <SaveSheet sheet={sheet} episodes={episodes} />}
      {holdings.length > 0 && (
        <section class="holdings" aria-label={t().story.holdings}>
          {holdings.map((holding, index) => (
            <Estate key={index} holding={holding} />
          ))}
        </section>
      )}
    </>
  );
}

function Milestone({ episode: { face, state, seat, text }, ahead }: { episode: Episode; ahead: boolean }) {
  const winner = useTable().state.seats[seat ?? -1];
  const words = t().story;
  return (
    <li data-state={state} data-seat={seat} aria-current={state === "now"}>
      <span class="medal">
        {face ? <Icon name={face.icon} /> : <span aria-hidden="true">?</span>}
        {seat != null && <SeatBadge seat={seat} />}
      </span>
      <b>{face?.title ?? words.faceDown}</b>
      {state === "now" ? (
        <span class="tag">{ahead ? words.next : words.now}</span>
      ) : (
        <small>{text || (winner && t().saved.wonBy(shortName(winner.name)))}</small>
      )}
    </li>
  );
}

function Chapter({ face, text }: { face: Face; text?: string }) {
  return (
    <article class="featured">
      <header>
        <Vista seed={face.icon} />
        <Icon name={face.icon} />
        <h3>{face.title}</h3>
        <p>{face.subtitle}</p>
      </header>
      <div>
        {text && <p>{text}</p>}
        <Stats stats={face.stats} />
        <Notes notes={face.notes} />
        <Notes notes={face.footnotes} class="footnotes" />
      </div>
    </article>
  );
}

function Estate({ holding: { face, seat, cards = [] } }: { holding: Holding }) {
  return (
    <article class="holding" data-seat={seat}>
      <header>
        {seat === null ? <Icon name={face.icon} /> : <SeatBadge seat={seat} />}
        <b>{face.title}</b>
        <small>{face.subtitle}</small>
      </header>
      <div class="counters">
        {face.stats?.map((stat) => (
          <Counter key={stat.label} stat={stat} />
        ))}
      </div>
      {cards.map(({ title, icon, kind, subtitle, stats, notes }) => (
        <details data-kind={kind}>
          <summary>
            <Icon name={icon} /> {title}
          </summary>
          <small>{subtitle}</small>
          <Stats stats={stats} />
          <Notes notes={notes} />
        </details>
      ))}
      {!cards.length && !face.stats?.length && <p class="help">{t().story.nothing}</p>}
    </article>
  );
}
