import type { ComponentChildren } from "preact";
import { api } from "../api/http.ts";
import type { TableSummary } from "../api/types.ts";
import { dateAndTime, t } from "../i18n/language.ts";
import { sitAsHost } from "../route.ts";
import { listed } from "../ui/listed.ts";
import { attempt } from "../ui/Toast.tsx";
import { GameMark } from "./GameMark.tsx";
import { Company, SavedTools } from "./SavedTools.tsx";

interface Props {
  table: TableSummary;
  ownerKey: string;
  onChange: () => void;
}

export function SavedGame({ table, ownerKey, onChange }: Props) {
  const { id, status } = table;
  const words = t().saved;

  const resume = () => attempt(async () => sitAsHost(await api.keys(id, ownerKey)));
  return (
    <li class="saved-game" data-status={status}>
      <GameSummary table={table} />
      <SavedTools saved={table} calls={api} ownerKey={ownerKey} ending="tablee.json" onChange={onChange}>
        <button type="button" class="button" disabled={status === "unreadable"} onClick={resume}>
          {status === "over" ? words.review : words.resume}
        </button>
      </SavedTools>
    </li>
  );
}

export function GameSummary({ table, children }: { table: TableSummary; children?: ComponentChildren }) {
  const { name, seats, status } = table;
  return (
    <>
      <GameMark game={table.game} />
      <div>
        <h3>{name}</h3>
        {status === "playing" && table.progress && <p>{table.progress}</p>}
        <Company names={seats.map((seat) => seat.name)} />
        <p class="help">
          {listed(
            standing(table),
            resignations(table),
            table.pack && t().packs.named(table.pack),
            dateAndTime(table.updated_at),
          )}
        </p>
        {children}
      </div>
    </>
  );
}

export function standing({ status, seats, outcome, cooperative }: TableSummary): string {
  const words = t().saved;
  if (status === "unreadable") return words.unreadable;
  if (outcome && cooperative) return outcome.winners.length ? t().team.won : t().team.lost;
  const named = seats.filter((seat, index) => (outcome ? outcome.winners.includes(index) : seat.waited_for));
  const names = named.map((seat) => seat.name).join(", ");
  if (!outcome) return words.waitingFor(names);
  return names ? words.wonBy(names) : words.over;
}

function resignations({ seats }: TableSummary): string {
  const names = seats.flatMap(({ name, resigned }) => (resigned ? name : []));
  return names.length ? t().resign.listed(names.join(", ")) : "";
}
