import type { Card, Store, Town } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";

/** What a town can spend: its stores with their incomes, and this round's tokens. */
export function Treasury({ town: { stores, tokens } }: { town: Town }) {
  return (
    <>
      <div class="stores">
        {stores.map((store) => (
          <StoreView key={store.stock.icon} store={store} />
        ))}
      </div>
      <div class="town-tokens">
        {tokens.map((token) => (
          <Token key={token.id} token={token} />
        ))}
      </div>
    </>
  );
}

function StoreView({ store: { stock, income } }: { store: Store }) {
  return (
    <button type="button" class="store" data-icon={stock.icon} {...explains({ face: income.face })}>
      <Icon name={stock.icon} />
      {/* The key starts its animation again. */}
      <b key={stock.value}>{stock.value}</b>
      <span class="store-name">{stock.label}</span>
      <span class="income">{income.face.subtitle}</span>
      <span class="income-track" aria-hidden="true">
        {income.rungs?.map(({ text, lit }) => (
          <span class={classes("notch", { lit })}>{text}</span>
        ))}
      </span>
    </button>
  );
}

function Token({ token: { face, spent } }: { token: Card }) {
  if (!face) return null;
  return (
    <button
      type="button"
      class={classes("town-token", { spent })}
      aria-label={listed(face.title, spent ? t().town.spent : t().town.available)}
      {...explains({ face })}
    >
      <Icon name={face.icon} />
      {spent && <Glyph name="close" />}
    </button>
  );
}
