import { useState } from "preact/hooks";
import type { Agenda, Meter } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { AgendaDialog } from "./AgendaDialog.tsx";
import { Checklist } from "./Checks.tsx";
import { Reading } from "./Reading.tsx";

/** The goal and its meters, above the board. */
export function AgendaBar({ agenda }: { agenda: Agenda }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const { goal, meters, dates, met } = agenda;
  const unbegun = dates.every(({ state }) => state === "next");
  const point = ({ cell }: Meter) => {
    if (cell) table.point(cell);
    return false;
  };
  return (
    <section class={classes("agenda", { unbegun })} aria-label={t().agenda.title}>
      <button type="button" class={classes("goal", { met })} onClick={() => setOpen(true)}>
        {met ? <Glyph name="check" /> : goal.icon ? <Icon name={goal.icon} /> : <Glyph name="flag" />}
        {goal.title && <b>{goal.title}</b>} <span>{goal.text}</span>
      </button>
      <div class="meters">
        {meters.map(
          (meter, index) =>
            !meter.checks?.length && (
              <button
                key={index}
                type="button"
                class={classes("meter", { done: meter.done })}
                {...explains({ face: meter.face }, () => point(meter))}
              >
                <Reading meter={meter} />
              </button>
            ),
        )}
      </div>
      <div class="checklists">
        {meters.map(
          (meter, index) =>
            Boolean(meter.checks?.length) && (
              <button
                key={index}
                type="button"
                class={classes("checklist", { done: meter.done })}
                {...explains({ face: meter.face, checks: meter.checks }, () => point(meter))}
              >
                <Checklist meter={meter} />
              </button>
            ),
        )}
      </div>
      {open && <AgendaDialog agenda={agenda} onClose={() => setOpen(false)} />}
    </section>
  );
}
