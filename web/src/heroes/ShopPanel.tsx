import type { Shop } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { Item } from "./Item.tsx";
import { useDropping } from "./picking.ts";

/** It covers the board, beside the buyer's inventory. */
export function ShopPanel({ shop: { id, face, stalls } }: { shop: Shop }) {
  return (
    <section class="shop" data-kind={face.kind} aria-label={face.title} tabIndex={-1} {...useDropping(id)}>
      <button type="button" class="shop-sign" {...explains({ face })}>
        <Icon name={face.icon} />
        <b>{face.title}</b>
        <span>{face.subtitle}</span>
      </button>
      <div class="shelves">
        {stalls.map(({ title, cards }) => (
          <section key={title} class="berths berths-market" aria-label={title}>
            <h3>{title}</h3>
            {cards.map((card) => (
              <Item key={card.id} card={card} cut="ware" />
            ))}
            {!cards.length && <p class="help">{t().hero.soldOut}</p>}
          </section>
        ))}
      </div>
    </section>
  );
}
