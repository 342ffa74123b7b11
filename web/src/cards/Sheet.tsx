import { Checks } from "../agenda/Checks.tsx";
import type { Note, Stat } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import type { Subject } from "../play/inspection.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { classes } from "../ui/classes.ts";
import { Plan } from "./Plan.tsx";

/** A longer one takes a line to itself. */
const SHORT_LABEL = 16;

/** All that there is to say about a thing, with every number named. */
export function Sheet({ subject: { face, piece, checks, remark } }: { subject: Subject }) {
  const marks = piece?.marks ?? [];
  return (
    <article class="sheet" data-kind={face.kind}>
      <header>
        <Icon name={face.icon} />
        <div>
          <h3>{face.title}</h3>
          {face.subtitle && <p>{face.subtitle}</p>}
        </div>
      </header>
      {piece?.health && (
        <label class="sheet-health">
          {piece.health.label}
          <meter value={piece.health.value} max={piece.health.most} />
        </label>
      )}
      <Plan reach={face.reach} shapes={face.shapes} />
      <Stats stats={face.stats} />
      <Checks checks={checks} />
      <Notes notes={[...(remark ? [remark] : []), ...marks.map(asNote), ...(face.notes ?? [])]} />
      <Notes notes={face.footnotes} class="footnotes" />
    </article>
  );
}

const asNote = ({ icon, label, value, rule }: Stat): Note => ({
  icon,
  rule,
  text: value ? `${label} (${value})` : label,
});

export function Stats({ stats }: { stats?: Stat[] }) {
  if (!stats?.length) return null;
  return (
    <ul class="stats">
      {stats.map(({ icon, label, value, tone, rule }) => (
        <li class={label.length > SHORT_LABEL ? "long" : undefined} data-tone={tone}>
          <Icon name={icon} />
          <b>{value}</b>
          <span>
            {label} <RuleLink rule={rule} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Notes({ notes, class: kind = "" }: { notes?: Note[]; class?: string }) {
  if (!notes?.length) return null;
  return (
    <ul class={`notes ${kind}`}>
      {notes.map(({ text, title, icon, rule, ours, muted }) => (
        <li class={classes("note", { muted })}>
          {icon && <Icon name={icon} />}
          {title && <b>{title}</b>}
          {text} {ours && <span class="tag ours">{t().rules.sources.ours}</span>} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}
