import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { useFetched } from "../ui/useFetched.ts";

const PAGE = 20;

/** One page of a long list, and the buttons that lead to the others. */
export function usePages<T>(request: (start: number, count: number) => Promise<T[]>) {
  const [start, setStart] = useState(0);
  // One row more than is shown tells whether there is another page.
  const { data, failure, refresh } = useFetched(() => request(start, PAGE + 1), [start]);
  useEffect(() => {
    if (data?.length === 0) setStart(Math.max(start - PAGE, 0));
  }, [data]);
  const hasOlder = (data?.length ?? 0) > PAGE;
  const pager = (start > 0 || hasOlder) && (
    <div class="button-row">
      <button type="button" class="button" disabled={start === 0} onClick={() => setStart(start - PAGE)}>
        {t().saved.newer}
      </button>
      <button type="button" class="button" disabled={!hasOlder} onClick={() => setStart(start + PAGE)}>
        {t().saved.older}
      </button>
    </div>
  );
  return { rows: data?.slice(0, PAGE), failure, refresh, pager };
}
