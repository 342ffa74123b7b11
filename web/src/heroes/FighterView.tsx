import type { Fighter } from "../api/types.ts";
import { percent, t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { Counter } from "../table/Counter.tsx";
import { classes } from "../ui/classes.ts";
import { Health } from "./Health.tsx";

/** One side of a duel, with the table on which its roll is read. */
export function FighterView({ fighter }: { fighter: Fighter }) {
  const { face, seat, health, bands = [], rolling, scale } = fighter;
  return (
    <div class={classes("fighter", { rolling })} data-seat={seat} data-kind={face.kind}>
      <button type="button" class="fighter-name" {...explains({ face })}>
        <Icon name={face.icon} />
        <b>{face.title}</b>
        {rolling && <span class="tag">{t().duel.rolling}</span>}
      </button>
      {health && <Health gauge={health} />}
      <div class="counters">
        {face.stats?.map((stat) => (
          <Counter stat={stat} />
        ))}
        {scale && bands.length > 0 && <small>{scale}</small>}
      </div>
      <ol class="bands">
        {bands.map(({ span, label, chance, lit }) => (
          <li key={span} aria-current={lit} style={{ "--chance": chance }}>
            <b>{span}</b>
            <span>{label}</span>
            <small>{percent(chance)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
