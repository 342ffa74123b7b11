import { useState } from "preact/hooks";
import { company } from "../api/company.ts";
import type { TableState } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { type Table, useTable } from "../play/table.ts";
import { Question } from "../ui/Question.tsx";
import { Segments } from "../ui/Segments.tsx";
import { shortName } from "../ui/seats.tsx";

/** The seats at this screen that are still in the game. */
export const mayResign = ({ state, connection }: Table) =>
  state.outcome || state.guide
    ? []
    : connection.seating.seatsHere(state).filter((seat) => !state.seats[seat]?.resigned);

export function ResignDialog({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { state, scene, connection } = table;
  const here = mayResign(table);
  const [seat, setSeat] = useState(here.find((each) => each === state.seat) ?? here[0] ?? 0);
  const nameOf = (each: number) => shortName(state.seats[each]?.name ?? "");
  const words = t().resign;
  const resign = () => {
    onClose();
    connection.sendAs(seat, company.resign);
  };
  return (
    <Question verb={words.verb} onAnswer={resign} onClose={onClose}>
      {here.length > 1 && (
        <Segments
          label={words.who}
          values={here.map((id) => ({ id, label: nameOf(id) }))}
          value={seat}
          onChange={setSeat}
        />
      )}
      <p>{words.question(nameOf(seat))}</p>
      <p class="warning">
        {consequence(state, seat)} {scene.story && words.campaign}
      </p>
      <p class="help">{words.pause}</p>
    </Question>
  );
}

function consequence({ seats, team }: TableState, seat: number): string {
  const words = t().resign;
  const left = seats.filter(({ resigned }, other) => !resigned && other !== seat);
  if (!team && left.length === 1) return words.rivalWins(shortName(left[0]?.name ?? ""));
  return left.every(({ kind }) => kind === "bot") ? words.ends : words.goesOn;
}
