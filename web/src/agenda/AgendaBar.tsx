import { useState } from "preact/hooks";
import type { Agenda, Meter } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { AgendaDialog } from "./AgendaDialog.tsx";
import { Checklist } from "./Checklist.tsx";
import { Reading } from "./Reading.tsx";

/** The goal and its meters, above the board. */
export function AgendaBar({ agenda }: { agenda: Agenda }) {
  const [open, setOpen] = useState(false);
  const { goal, meters, dates, met } = agenda;
  const unbegun = dates.every(({ state }) => state === "next");
  return (
    <section class={classes("agenda", { unbegun })} aria-label={t().agenda.title}>
      <button type="button" class={classes("goal", { met })} onClick={() => setOpen(true)}>
        {met ? <Glyph name="check" /> : goal.icon ? <Icon name={goal.icon} /> : <Glyph name="flag" />}
        {goal.title && <b>{goal.title}</b>} <span>{goal.text}</span>
      </button>
      <div class="meters">
        {meters
          .filter((meter) => !isChecklist(meter))
          .map((meter, index) => (
            <MeterButton key={index} meter={meter} />
          ))}
      </div>
      <div class="checklists">
        {meters.filter(isChecklist).map((meter, index) => (
          <MeterButton key={index} meter={meter} />
        ))}
      </div>
      {open && <AgendaDialog agenda={agenda} onClose={() => setOpen(false)} />}
    </section>
  );
}

const isChecklist = ({ checks }: Meter) => Boolean(checks?.length);

/** A click explains it, and shows its place on the board. */
function MeterButton({ meter }: { meter: Meter }) {
  const table = useTable();
  const { face, checks, cell, done } = meter;
  const point = () => {
    if (cell) table.point(cell);
    return false;
  };
  return (
    <button
      type="button"
      class={classes(isChecklist(meter) ? "checklist" : "meter", { done })}
      {...explains({ face, checks }, point)}
    >
      {isChecklist(meter) ? <Checklist meter={meter} /> : <Reading meter={meter} />}
    </button>
  );
}
