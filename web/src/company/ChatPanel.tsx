import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../api/types.ts";
import { dateAndTime, locale, t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { SeatBadge, shortName } from "../ui/seats.tsx";

/** That of `Saying` on the server. */
const MOST_LETTERS = 500;

/** What it shows counts as read, so it is drawn only while it is in sight. */
export function ChatPanel() {
  const { chat, visit, voice } = useTable().connection;
  const [lines, watched] = [chat.lines.value, visit.watched.value];
  const [firstNew] = useState(() => chat.unread.value[0]?.number);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!watched) return;
    const hadNews = chat.unread.value.length > 0;
    chat.markRead();
    if (hadNews) visit.mark();
  }, [lines, watched]);

  const words = t().chat;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="log chat" role="log" aria-label={words.title} tabIndex={0} ref={scroller}>
        <ol>
          {!lines.length && <li class="help">{words.none}</li>}
          {lines.map((line) => (
            <Fragment key={line.number}>
              {line.number === firstNew && <li class="fresh">{words.fresh}</li>}
              <Message line={line} />
            </Fragment>
          ))}
        </ol>
        {(lines[0]?.number ?? 0) > 0 && (
          <button type="button" class="button" onClick={() => chat.readEarlier()}>
            {words.earlier}
          </button>
        )}
      </div>
      {voice ? (
        <Composer onSend={() => scroller.current?.scrollTo({ top: 0 })} />
      ) : (
        <p class="composer help">{words.readOnly}</p>
      )}
    </>
  );
}

export function Message({ line: { kind, seat, text, at } }: { line: ChatLine }) {
  const { state } = useTable();
  const name = seat === null ? t().chat.host : shortName(state.seats[seat]?.name ?? "");
  return (
    <li class={`message ${kind}`}>
      <time dateTime={at}>{briefly(at)}</time>
      {kind === "said" && (
        <b>
          {seat !== null && <SeatBadge seat={seat} />} {name}{" "}
        </b>
      )}
      <bdi>{text}</bdi>
    </li>
  );
}

function Composer({ onSend }: { onSend: () => void }) {
  const { chat } = useTable().connection;
  const field = useRef<HTMLInputElement>(null);
  const words = t().chat;
  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        // A phone keeps its keyboard up for the next message.
        field.current?.focus();
        onSend();
        void chat.send();
      }}
    >
      <input
        ref={field}
        aria-label={words.write}
        placeholder={words.write}
        maxLength={MOST_LETTERS}
        autoComplete="off"
        enterKeyHint="send"
        value={chat.draft.value}
        onInput={(event) => {
          chat.draft.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <button
        type="submit"
        class="tool"
        aria-label={words.send}
        title={words.send}
        disabled={chat.sending.value}
      >
        <Glyph name="send" />
      </button>
    </form>
  );
}

/** The time alone, for today. */
function briefly(moment: string): string {
  const date = new Date(moment);
  if (date.getFullYear() !== new Date().getFullYear()) return dateAndTime(moment);
  const day =
    date.toDateString() === new Date().toDateString() ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}
