import type { ShownRemark } from "../../api/types.ts";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Icon } from "../../icons/Icon.tsx";
import { RuleLink } from "../../rules/RuleLink.tsx";
import { SeatBadge } from "../../ui/seats.tsx";

/** Where a statement comes from. One of ours must never pass for printed. */
export function Source({ rule, ours }: { rule?: string; ours?: boolean }) {
  if (!rule && !ours) return null;
  return (
    <span class="source">
      {ours && <span class="tag ours">{t().companion.suggestion}</span>} <RuleLink rule={rule} />
    </span>
  );
}

export function Remark({ remark: { text, icon, tone, rule, ours } }: { remark: ShownRemark }) {
  return (
    <p class="remark" data-tone={tone} data-ours={ours || undefined}>
      {icon ? <Icon name={icon} /> : tone === "bad" && <Glyph name="warning" />}
      <span>
        {text} <Source rule={rule} ours={ours} />
      </span>
    </p>
  );
}

export function Remarks({ remarks = [] }: { remarks?: ShownRemark[] }) {
  return (
    <>
      {remarks.map((remark, place) => (
        <Remark key={place} remark={remark} />
      ))}
    </>
  );
}

/** Whose a thing is, and its picture. */
export function Signs({ seat, icon }: { seat?: number | null; icon?: string }) {
  return (
    <>
      {typeof seat === "number" && <SeatBadge seat={seat} />}
      {icon && <Icon name={icon} />}
    </>
  );
}
