import { useState } from "preact/hooks";
import { sittings } from "../api/sittings.ts";
import type { Entries } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { FailureText } from "../ui/Toast.tsx";
import { useFetched } from "../ui/useFetched.ts";
import { Entry } from "./Entry.tsx";
import { usePhone } from "./phone.ts";

/** Every entry, latest first. A state brings only the last few, and the rest are fetched when wanted. */
export function Log() {
  const phone = usePhone();
  const { log, undone_at, seat } = phone.state;
  const [from, setFrom] = useState(Number.POSITIVE_INFINITY);
  const { data: older, failure } = useFetched(async () => {
    let read: Entries = { start: log.start, entries: [] };
    while (read.start > from) {
      const { start, entries } = await sittings.entries(phone.id, phone.key, read.start);
      read = { start, entries: [...entries, ...read.entries] };
    }
    return read;
  }, [from, log.start, undone_at, seat]);
  const { start, entries } = older?.entries.length ? older : { start: log.start, entries: [] };
  const all = [...entries.slice(0, log.start - start), ...log.entries];
  const words = t().companion;
  return (
    <div class="entries">
      {!all.length && <p class="help">{words.noEntry}</p>}
      {all.toReversed().map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
      {failure && <FailureText failure={failure} />}
      {start > 0 && (
        <button type="button" class="button" onClick={() => setFrom(start - 1)}>
          {words.older}
        </button>
      )}
    </div>
  );
}
