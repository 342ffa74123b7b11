import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { SeatBadge } from "../ui/seats.tsx";

/** With nobody else at the table, a card is only upgraded. */
export const givingTo = (name: string, seats: number) =>
  seats > 1 ? t().table.giveTo(name) : t().table.upgrade;

/** The seats that the picked card can go to. Their panels may be far off, or in a phone's drawer. */
export function Recipients() {
  const { scene, state, gesture } = useTable();
  const panels = scene.panels.filter(({ id = "" }) => gesture.targets.value.has(id));
  return (
    <>
      {panels.map(({ id = "", seat }) => {
        const [action, other] = gesture.targets.value.get(id) ?? [];
        const name = state.seats[seat]?.name ?? "";
        const label = other ? givingTo(name, state.seats.length) : action?.label;
        return (
          <button
            key={id}
            type="button"
            class="button recipient"
            aria-label={label}
            title={label}
            data-target={id}
            data-aimed={gesture.aim.value === id}
            onClick={() => gesture.pick([id], false)}
          >
            <Glyph name={state.seats.length > 1 ? "give" : "up"} />
            {state.seats.length > 1 && <SeatBadge seat={seat} />}
            <span>{panels.length > 1 ? name : label}</span>
          </button>
        );
      })}
    </>
  );
}
