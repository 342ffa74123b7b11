import type { Combatant, Duel } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";
import { SeatBadge } from "../ui/seats.tsx";
import { Health } from "./Health.tsx";
import { useAiming } from "./picking.ts";

/** Everyone in a fight that has more than two, above the pair that is rolling. */
export function Melee({ duel: { party = [], row = [] } }: { duel: Duel }) {
  const sides = { party, row };
  return (
    <div class={classes("melee", { crowded: party.length + row.length > 3 })}>
      {(["party", "row"] as const).map((side) => (
        <ol key={side} aria-label={t().duel[side]} style={{ "--count": sides[side].length }}>
          {sides[side].map((each) => (
            <li key={each.id}>
              <Member combatant={each} prey={party.find(({ seat }) => seat === each.attacks)} />
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}

function Member({ combatant, prey }: { combatant: Combatant; prey?: Combatant }) {
  const { id, face, seat, health, front } = combatant;
  const { pick, attributes } = useAiming(id);
  const fallen = health.value <= 0;
  return (
    <button
      type="button"
      class={classes("combatant", { fallen })}
      data-combatant={id}
      data-seat={seat}
      data-kind={face.kind}
      aria-current={front}
      {...attributes}
      {...explains({ face }, pick)}
    >
      <span class="combatant-name">
        {seat === null ? <Icon name={face.icon} /> : <SeatBadge seat={seat} />}
        <b>{face.title}</b>
      </span>
      <Health gauge={health} />
      <span class="combatant-signs">
        {fallen ? (
          <small>
            <Glyph name="skull" /> {t().duel.fallen}
          </small>
        ) : (
          face.stats?.map(({ icon, label, value }) => (
            <span role="img" aria-label={listed(label, value)}>
              <Icon name={icon} />
              {value}
            </span>
          ))
        )}
        {seat !== null && !fallen && <small>{face.subtitle}</small>}
        {prey?.seat != null && (
          <span class="prey" role="img" aria-label={t().duel.attacks(prey.face.title)}>
            <Glyph name="give" />
            <SeatBadge seat={prey.seat} />
          </span>
        )}
      </span>
    </button>
  );
}
