import type { Note, Town, Zone } from "../api/types.ts";
import { CardButton } from "../cards/CardButton.tsx";
import { Notes } from "../cards/Sheet.tsx";
import { Peek } from "../desk/Peek.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { Chip } from "../table/Chip.tsx";
import { classes } from "../ui/classes.ts";
import { Figures } from "./Figures.tsx";

/** The town's hero, with the cards in hand and those that lie face up. */
export function HeroSide({ town, outlook }: { town: Town; outlook: Note }) {
  const { scene, state } = useTable();
  const laid = (layout: Zone["layout"]) =>
    scene.zones.filter((zone) => zone.seat === town.seat && zone.layout === layout && zone.cards?.length);
  return (
    <div class="hero-side">
      <Hero town={town} />
      <div class="town-hand">
        {laid("hand").map(({ id, title, cards = [] }) => (
          <section key={id} aria-label={title}>
            <h3>{title}</h3>
            {cards.map((card) => (
              <CardButton key={card.id} card={card} />
            ))}
          </section>
        ))}
        {town.seat === state.seat && <Peek />}
      </div>
      {laid("row").map(({ id, title, cards = [] }) => (
        <section key={id} class="shelf-row" aria-label={title}>
          <h3>{title}</h3>
          {cards.map((card) => (
            <Chip key={card.id} card={card} />
          ))}
        </section>
      ))}
      <Notes notes={[outlook]} class="town-outlook" />
    </div>
  );
}

function Hero({ town: { hero, experience } }: { town: Town }) {
  const { face, rungs = [] } = experience;
  return (
    <div class="town-hero">
      <button type="button" class="portrait" data-kind={hero.kind} {...explains({ face: hero })}>
        <Icon name={hero.icon} />
        <b>{hero.title}</b>
        <span>{face.title}</span>
      </button>
      <button type="button" class="experience" {...explains({ face })}>
        <span class="experience-track" aria-hidden="true">
          {rungs.map(({ text, lit }) => (
            <span class={classes("notch", { lit })}>{text}</span>
          ))}
        </span>
        <span class="next-level">{face.subtitle}</span>
        <Figures stats={face.stats} />
      </button>
    </div>
  );
}
