import { useState } from "preact/hooks";
import { company } from "../api/company.ts";
import { api } from "../api/http.ts";
import type { SeatInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Question } from "../ui/Question.tsx";
import { Select } from "../ui/Select.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { attempt } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Presence, Spectators } from "./Presence.tsx";
import { Relink } from "./Relink.tsx";

/** Who holds each seat and who plays it. The host changes any, and a guest their own. */
export function SeatsDialog({ onLinks, onClose }: { onLinks: () => void; onClose: () => void }) {
  const { state } = useTable();
  return (
    <Dialog title={t().seats.title} class="seats-dialog" onClose={onClose}>
      <ul>
        {state.seats.map((info, seat) => (
          <Row key={seat} seat={seat} info={info} onLinks={onLinks} />
        ))}
      </ul>
      <Spectators inWords />
    </Dialog>
  );
}

function Row({ seat, info, onLinks }: { seat: number; info: SeatInfo; onLinks: () => void }) {
  const { state, connection } = useTable();
  const { host } = connection.route;
  const key = host ?? connection.seating.keyOf(state, seat);
  const words = t().seats;
  const name = shortName(info.name);
  const [verb, question] = (
    {
      screen: [words.byLink, words.byLinkQuestion],
      link: [words.newLink, words.newLinkQuestion],
      bot: [words.seatSomeone, words.seatSomeoneQuestion],
    } as const
  )[info.kind];
  const inPlay = key && info.kind !== "bot" && !info.resigned && !state.outcome;
  // The last person to play cannot leave the game to bots.
  const hasCompany = state.seats.some(({ bot }, other) => !bot && other !== seat);
  return (
    <li aria-label={info.name}>
      <div>
        <h3>
          <SeatBadge seat={seat} /> {name}
        </h3>
        <p class="help">
          {info.kind === "screen" && <span>{words.atScreen}</span>}
          <Presence seat={seat} inWords />
        </p>
      </div>
      <div class="button-row">
        {inPlay && info.bot && (
          <button
            type="button"
            class="button"
            onClick={() => attempt(() => company.handBack(state.id, key, seat))}
          >
            {seat === state.seat ? words.takeBack : words.handBack}
          </button>
        )}
        {inPlay && !info.bot && hasCompany && <HandToBot seat={seat} name={name} withKey={key} />}
        {host && <Relink hostKey={host} seat={seat} verb={verb} question={question(name)} onDone={onLinks} />}
      </div>
    </li>
  );
}

function HandToBot({ seat, name, withKey }: { seat: number; name: string; withKey: string }) {
  const { state } = useTable();
  const [asking, setAsking] = useState(false);
  const [bot, setBot] = useState("greedy");
  const words = t().seats;
  const hand = () => {
    setAsking(false);
    void attempt(() => company.handToBot(state.id, withKey, seat, bot));
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {words.toBot}
      </button>
      {asking && (
        <Question verb={words.toBot} onAnswer={hand} onClose={() => setAsking(false)}>
          <p>{words.toBotQuestion(name)}</p>
          <BotField value={bot} onChange={setBot} />
        </Question>
      )}
    </>
  );
}

function BotField(field: { value: string; onChange: (bot: string) => void }) {
  const { data: shelf } = useFetched(api.shelf);
  return <Select label={t().seats.bot} values={shelf?.bots ?? []} {...field} />;
}
