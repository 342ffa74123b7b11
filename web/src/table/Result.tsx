import { useState } from "preact/hooks";
import { Checklist } from "../agenda/Checklist.tsx";
import type { Face, Result as ResultData } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { LOBBY } from "../route.ts";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { SeatBadge, shortName } from "../ui/seats.tsx";
import { Ledgers } from "./Ledgers.tsx";
import { NextScenario, useNextScenario } from "./NextScenario.tsx";

/** The result screen, and the button that brings it back after a last look at the board. */
export function Result({ result }: { result: ResultData }) {
  const { state, connection } = useTable();
  const [open, setOpen] = useState(true);
  const { winners = [] } = state.outcome ?? {};
  const { keys, host } = connection.route;
  const lost = state.team
    ? !winners.length
    : state.seat !== null && keys.length === 1 && !winners.includes(state.seat);
  // Those who play by link would need new links, which only a rematch hands round.
  const mayGoOn = Boolean(host) && !lost && state.seats.every(({ kind }) => kind !== "link");
  const next = useNextScenario(state, mayGoOn);
  const words = t().result;
  const again = state.team || state.seats.length === 1 ? words.again : words.rematch;
  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        {words.show}
      </button>
      {open && (
        <Dialog
          title={result.headline}
          class={lost ? "result lost" : "result"}
          onClose={() => setOpen(false)}
        >
          {result.award ? (
            <Award face={result.award} />
          ) : (
            <Icon name={lost ? "tattered-banner" : "laurels-trophy"} />
          )}
          <p>{result.text}</p>
          {result.meters?.map((meter) => (
            <section key={meter.face.title} class={classes("checklist", { done: meter.done })}>
              <Checklist meter={meter} />
            </section>
          ))}
          {result.ledgers?.length ? (
            <>
              <h3>{result.score_label}</h3>
              <Ledgers ledgers={result.ledgers} />
            </>
          ) : result.tallies?.length ? (
            <Tallies result={result} />
          ) : (
            <Scores result={result} />
          )}
          {next && <NextScenario state={state} next={next} />}
          <div class="button-row">
            <a class="button" href={LOBBY}>
              {t().table.lobby}
            </a>
            {(state.rematch || host || state.seat !== null) && (
              <button
                type="button"
                class={classes("button", { primary: !next })}
                onClick={() => connection.rematch()}
              >
                {state.rematch ? words.joinRematch : again}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Award({ face: { icon, kind, title } }: { face: Face }) {
  return (
    <div class="award" data-kind={kind}>
      <Icon name={icon} />
      <b>{title}</b>
    </div>
  );
}

function Scores({ result }: { result: ResultData }) {
  const { state } = useTable();
  const { winners = [], scores = [] } = state.outcome ?? {};
  return (
    <table>
      <caption>{result.score_label}</caption>
      <tbody>
        {state.seats.map(({ name, resigned }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <SeatBadge seat={seat} /> {shortName(name)}{" "}
              {!state.team && winners.includes(seat) && <span class="tag">{t().result.winner}</span>}
              {resigned && <span class="tag">{t().presence.resigned}</span>}
            </th>
            {/* A team has one score, and a game that was given up has none. */}
            {result.score_label && (!state.team || seat === 0) && (
              <td rowSpan={state.team ? state.seats.length : 1}>{scores[seat]}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The final scoring, line by line, with a column for each seat. */
function Tallies({ result: { score_label, tallies = [] } }: { result: ResultData }) {
  const { seats, outcome, team } = useTable().state;
  const row = (label: string, points: readonly number[] = []) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {points.map((each) => (
        <td>{each}</td>
      ))}
    </tr>
  );
  return (
    <table class="tallies">
      <thead>
        <tr>
          <td />
          {seats.map(({ name, resigned }, seat) => (
            <th key={seat} scope="col">
              <SeatBadge seat={seat} />
              <small>{name}</small>
              {resigned && <span class="tag">{t().presence.resigned}</span>}
              {seats.length > 1 && !team && outcome?.winners.includes(seat) && (
                <span class="tag">{t().result.winner}</span>
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{tallies.map(({ label, points }) => row(label, points))}</tbody>
      <tfoot>{row(score_label, outcome?.scores)}</tfoot>
    </table>
  );
}
