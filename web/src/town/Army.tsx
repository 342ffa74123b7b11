import type { Town } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { Figures } from "./Figures.tsx";
import { LotButton } from "./LotButton.tsx";

/** The units, had or still to recruit, then whatever else the town sells. */
export function Army({ town: { units, services = [] } }: { town: Town }) {
  return (
    <section class="barracks" aria-label={t().town.army}>
      {[...units, ...services].map((lot) => (
        <LotButton key={lot.id} lot={lot} class="troop">
          <span class="troop-art" data-kind={lot.face.kind}>
            <Icon name={lot.face.icon} />
            <Figures stats={lot.face.stats} />
          </span>
        </LotButton>
      ))}
    </section>
  );
}
