import type { Agenda } from "../api/types.ts";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Checks } from "./Checks.tsx";
import { Reading } from "./Reading.tsx";

/** The whole agenda, in words. */
export function AgendaDialog({
  agenda: { goal, meters, dates },
  onClose,
}: {
  agenda: Agenda;
  onClose: () => void;
}) {
  const table = useTable();
  const words = t().agenda;
  const show = (cell: string) => {
    table.point(cell);
    onClose();
  };
  return (
    <Dialog title={words.title} class="agenda-dialog" onClose={onClose}>
      <Notes notes={[goal]} />
      {meters.map((meter) => (
        <section>
          <h3 class="meter">
            <Reading meter={meter} />
            {meter.cell && <Tool glyph="aim" label={words.show} onClick={() => show(meter.cell ?? "")} />}
          </h3>
          {meter.face.subtitle && <p class="help">{meter.face.subtitle}</p>}
          <Checks checks={meter.checks} />
          <Notes
            notes={[
              ...(meter.rungs ?? []).flatMap(({ lit, label }) => (lit ? { text: label } : [])),
              ...(meter.face.notes ?? []),
            ]}
          />
        </section>
      ))}
      {dates.map(
        ({ number, state, events }) =>
          state !== "done" &&
          Boolean(events?.length) && (
            <section key={number}>
              <h3>{words.round(number)}</h3>
              <Notes notes={events} />
            </section>
          ),
      )}
    </Dialog>
  );
}
