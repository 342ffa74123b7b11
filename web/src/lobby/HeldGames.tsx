import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { TableSummary } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { fragmentOf } from "../route.ts";
import { Question } from "../ui/Question.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { type Held, held, letGo } from "./held.ts";
import { GameSummary } from "./SavedGame.tsx";
import { SavedList } from "./SavedList.tsx";

/** A link that opens nothing is left out but kept: its table may come back from a backup. */
async function heldTables() {
  const links = held();
  const tables = await api.held(links.map(({ route }) => ({ table: route.table, key: route.keys[0] ?? "" })));
  return links.flatMap((link, index) => {
    const table = tables[index];
    return table ? { link, table } : [];
  });
}

/** A visitor's games. */
export function HeldGames({ onChange }: { onChange: () => void }) {
  const { data, failure, refresh } = useFetched(heldTables);
  const changed = () => {
    refresh();
    onChange();
  };
  return (
    <SavedList
      words={{ ...t().saved, none: t().visitor.none }}
      isEmpty={data?.length === 0}
      failure={failure}
    >
      {data?.map((game) => (
        <HeldGame key={fragmentOf(game.link.route)} {...game} onChange={changed} />
      ))}
    </SavedList>
  );
}

function HeldGame({ link, table, onChange }: { link: Held; table: TableSummary; onChange: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const words = t().visitor;
  const forget = () => {
    letGo(link);
    onChange();
  };
  const seat = link.seat === null ? undefined : table.seats[link.seat];
  const isAlone = link.route.keys.length === 1;
  return (
    <li class="saved-game" data-status={table.status}>
      <GameSummary table={table}>
        {isAlone && (
          <p class="held-as">
            {seat ? words.playing(seat.name) : words.watching}{" "}
            {seat?.waited_for && <b>{t().table.yourTurn}</b>}
          </p>
        )}
      </GameSummary>
      <div class="button-row">
        <Tool glyph="close" label={words.forget} onClick={() => setAsking(true)} />
        <a class="button" href={fragmentOf(link.route)}>
          {table.status === "over" ? t().saved.review : t().saved.resume}
        </a>
      </div>
      {isAsking && (
        <Question verb={words.forget} onAnswer={forget} onClose={() => setAsking(false)}>
          <p>{words.forgetQuestion(table.name)}</p>
        </Question>
      )}
    </li>
  );
}
