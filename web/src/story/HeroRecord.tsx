import { Checks } from "../agenda/Checks.tsx";
import type { Bundle, Face, Record } from "../api/types.ts";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { Counter } from "../table/Counter.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** A hero's column of the save sheet. */
export function HeroRecord({ record: { face, seat, slots, bundles } }: { record: Record }) {
  return (
    <article class="record" data-seat={seat}>
      <header>
        <Icon name={face.icon} />
        <b>{face.title}</b>
        <small>
          <SeatBadge seat={seat} /> {shortName(face.subtitle ?? "")}
        </small>
      </header>
      <div class="counters">
        {face.stats?.map((stat) => (
          <Counter key={stat.label} stat={stat} />
        ))}
      </div>
      <h4>{t().story.unlocked}</h4>
      <Checks checks={slots} />
      {bundles.map((bundle) => (
        <Kept key={bundle.title} bundle={bundle} />
      ))}
      <Notes notes={face.notes} />
    </article>
  );
}

function Kept({ bundle: { title, cards, folded } }: { bundle: Bundle }) {
  const heading = (
    <h4>
      {title} <span>{cards.length}</span>
    </h4>
  );
  return folded && cards.length ? (
    <details>
      <summary>{heading}</summary>
      <Slips cards={cards} />
    </details>
  ) : (
    <div>
      {heading}
      <Slips cards={cards} />
    </div>
  );
}

function Slips({ cards }: { cards: Face[] }) {
  return (
    <div class="slips">
      {cards.map((face) => (
        <button type="button" data-kind={face.kind} {...explains({ face })}>
          <Icon name={face.icon} /> {face.title}
        </button>
      ))}
    </div>
  );
}
