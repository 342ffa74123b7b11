import type { Face } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { Footprint } from "./Footprint.tsx";
import { Plan } from "./Plan.tsx";

/** A card as it would be printed. Its size follows the font size. With no face, its back. */
export function Card({ face }: { face?: Face | null }) {
  if (!face) {
    return (
      <span class="card card-back" role="img" aria-label={t().table.hiddenCard}>
        <Icon name="round-table" />
      </span>
    );
  }
  const { title, kind, icon, subtitle, stats = [], notes = [] } = face;
  const length = notes.reduce((sum, note) => sum + note.text.length + 20, stats.length ? 40 : 0);
  return (
    <span class={classes("card", { wordy: length > 115, "long-title": title.length > 15 })} data-kind={kind}>
      <span class="card-title">{title}</span>
      <span class="card-art">
        <Icon name={icon} />
        <Footprint centres={face.footprint} />
      </span>
      {subtitle && <span class="card-subtitle">{subtitle}</span>}
      <Plan reach={face.reach} shapes={face.shapes} />
      <span class="card-text">
        {stats.length > 0 && (
          <span class="card-stats">
            {stats.map((stat) => (
              <span role="img" data-icon={stat.icon} aria-label={`${stat.label} ${stat.value ?? ""}`}>
                <Icon name={stat.icon} />
                {stat.value}
              </span>
            ))}
          </span>
        )}
        {notes.map((note) => (
          <span class={classes("card-note", { muted: note.muted })}>
            {note.icon && <Icon name={note.icon} />}
            {note.title && <b>{note.title}</b>}
            {note.text}
          </span>
        ))}
      </span>
    </span>
  );
}
