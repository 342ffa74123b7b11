import type { Inventory } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Counter } from "../table/Counter.tsx";
import { Health } from "./Health.tsx";
import { Item } from "./Item.tsx";

/** What is always in sight of a hero. */
export function Vitals({ inventory: { face, health, purse, tokens } }: { inventory: Inventory }) {
  return (
    <>
      <div class="vitals">
        <h2>{face.title}</h2>
        <Health gauge={health} />
        <div class="counters">
          {purse.map((stat) => (
            <Counter key={stat.icon} stat={stat} />
          ))}
        </div>
      </div>
      <section class="coins" aria-label={t().hero.tokens}>
        {tokens.map((card) => (
          <Item key={card.id} card={card} cut="coin" />
        ))}
      </section>
    </>
  );
}
