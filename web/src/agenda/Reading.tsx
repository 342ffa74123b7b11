import type { Meter } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";

/** A meter on one line. */
export function Reading({ meter: { face, gauge, rungs = [], done } }: { meter: Meter }) {
  return (
    <>
      <Icon name={face.icon} />
      <span class="meter-title">{face.title}</span>
      {gauge && (
        <span
          class="gauge"
          data-kind={face.kind}
          role="img"
          aria-label={gauge.label}
          style={{ "--share": gauge.value / (gauge.most || 1) }}
        >
          {gauge.value} / {gauge.most}
        </span>
      )}
      {rungs.length > 0 && (
        <span class="rungs">
          {rungs.map(({ text, label, tone, lit, barred }) => (
            <span class={classes("rung", { lit, barred })} data-tone={tone} title={label}>
              {text}
            </span>
          ))}
        </span>
      )}
      {!gauge &&
        !rungs.length &&
        face.stats?.map(({ icon, label, value, tone }) => (
          <b role="img" aria-label={listed(label, value)} data-tone={tone}>
            {icon !== face.icon && <Icon name={icon} />}
            {value}
          </b>
        ))}
      {done && (
        <span role="img" aria-label={t().agenda.met}>
          <Glyph name="check" />
        </span>
      )}
    </>
  );
}
