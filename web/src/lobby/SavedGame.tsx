import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { TableSummary } from "../api/types.ts";
import { dateAndTime, t } from "../i18n/language.ts";
import { sitAsHost } from "../route.ts";
import { Question } from "../ui/Question.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { NAME_LENGTH } from "./SeatRow.tsx";

interface Props {
  table: TableSummary;
  ownerKey: string;
  onChange: () => void;
}

export function SavedGame({ table, ownerKey, onChange }: Props) {
  const { id, name, seats, status } = table;
  const [question, setQuestion] = useState<"rename" | "delete" | null>(null);
  const words = t().saved;

  const resume = () => attempt(async () => sitAsHost(await api.keys(id, ownerKey)));
  const exportFile = () =>
    attempt(async () => download(await api.export(id, ownerKey), `${name}.tablee.json`));
  const change = async (request: () => Promise<unknown>) => {
    if (await attempt(request)) setQuestion(null);
    onChange();
  };

  return (
    <li class="saved-game" data-status={status}>
      <div>
        <h3>{name}</h3>
        {status === "playing" && table.progress && <p>{table.progress}</p>}
        <p class="company">
          {seats.map((seat, index) => (
            <span key={index}>
              <SeatBadge seat={index} /> {shortName(seat.name)}
            </span>
          ))}
        </p>
        <p class="help">
          {standing(table)} · {dateAndTime(table.updated_at)}
        </p>
      </div>
      <div class="button-row">
        <Tool glyph="pencil" label={words.rename} onClick={() => setQuestion("rename")} />
        <Tool glyph="download" label={words.export} onClick={exportFile} />
        <Tool glyph="trash" label={words.delete} onClick={() => setQuestion("delete")} />
        <button type="button" class="button" disabled={status === "unreadable"} onClick={resume}>
          {status === "over" ? words.review : words.resume}
        </button>
      </div>
      {question === "rename" && (
        <Question
          verb={words.rename}
          onAnswer={(form) => change(() => api.rename(id, ownerKey, String(form.get("name"))))}
          onClose={() => setQuestion(null)}
        >
          <label class="field">
            <span>{t().lobby.gameName}</span>
            <input name="name" defaultValue={name} maxLength={NAME_LENGTH} autofocus />
          </label>
        </Question>
      )}
      {question === "delete" && (
        <Question
          verb={words.delete}
          onAnswer={() => change(() => api.delete(id, ownerKey))}
          onClose={() => setQuestion(null)}
        >
          <p>{words.deleteQuestion(name)}</p>
        </Question>
      )}
    </li>
  );
}

function standing({ status, seats, outcome, cooperative }: TableSummary): string {
  const words = t().saved;
  if (status === "unreadable") return words.unreadable;
  if (outcome && cooperative) return outcome.winners.length ? t().team.won : t().team.lost;
  const named = seats.filter((seat, index) => (outcome ? outcome.winners.includes(index) : seat.waited_for));
  const names = named.map((seat) => seat.name).join(", ");
  if (!outcome) return words.waitingFor(names);
  return names ? words.wonBy(names) : words.over;
}

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
