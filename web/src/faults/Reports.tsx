import { reports } from "../api/history.ts";
import { dateAndTime, t } from "../i18n/language.ts";
import { download } from "../lobby/SavedTools.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Tool } from "../ui/Tool.tsx";
import { useFetched } from "../ui/useFetched.ts";

/** For the owner, in the lobby: the problems that players have reported, if any. */
export function Reports({ ownerKey }: { ownerKey: string }) {
  const { data = [] } = useFetched(() => reports.list(ownerKey));
  if (!data.length) return null;
  const save = (id: string) =>
    attempt(async () => download(await reports.read(id, ownerKey), `tablee-report-${id}-full.json`));
  const words = t().report;
  return (
    <details class="reports">
      <summary>{words.kept(data.length)}</summary>
      <p class="help">{words.keptHelp}</p>
      <ul>
        {data.map(({ id, scenario, created_at, words: said }) => (
          <li key={id}>
            <p>
              <small>
                {id} · {scenario} · {dateAndTime(created_at)}
              </small>
              {said}
            </p>
            <Tool glyph="download" label={words.download(id)} onClick={() => save(id)} />
          </li>
        ))}
      </ul>
    </details>
  );
}
