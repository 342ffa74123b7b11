import type { ComponentChildren } from "preact";
import type { ShownRow, Stat } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Icon } from "../../icons/Icon.tsx";
import { usePhone } from "../phone.ts";
import { Actions } from "./Action.tsx";
import { Signs } from "./Remark.tsx";

const SHORT_LABEL = 12;

interface Props {
  row: ShownRow;
  path: string;
  /** What it opens on. */
  children: ComponentChildren;
}

export function Row({ row, path, children }: Props) {
  const { folds } = usePhone();
  const { title, subtitle, state, seat, badges = [], items = [] } = row;
  const isOpen = items.length > 0 && folds.isOpen(path, false);
  const hasRoom = ({ label }: Stat) => isOpen || (badges.length === 1 && label.length <= SHORT_LABEL);
  const summary = (
    <>
      <Signs {...row} />
      <span class="roster-name">
        <b>{title}</b> {state && <span class="tag">{t().companion.states[state]}</span>}
        <span class="badges">
          {subtitle && <small>{subtitle}</small>}
          {badges.map((badge) => (
            <Badge badge={badge} isNamed={hasRoom(badge)} />
          ))}
        </span>
      </span>
    </>
  );
  return (
    <div class="roster-row" data-state={state || undefined} data-seat={seat ?? undefined}>
      {items.length ? (
        <button
          type="button"
          class="roster-head"
          aria-expanded={isOpen}
          onClick={() => folds.set(path, !isOpen)}
        >
          {summary}
          <Glyph name="up" />
        </button>
      ) : (
        <div class="roster-head">{summary}</div>
      )}
      <Actions buttons={row.buttons} />
      {isOpen && children}
    </div>
  );
}

function Badge({ badge: { icon, label, value, tone }, isNamed }: { badge: Stat; isNamed: boolean }) {
  return (
    <span data-tone={tone} title={label}>
      {icon && <Icon name={icon} />}
      <span class={icon && value && !isNamed ? "read-aloud" : undefined}>{label}</span>{" "}
      {value && <b>{value}</b>}
    </span>
  );
}
