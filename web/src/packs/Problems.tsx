import { useState } from "preact/hooks";
import { Failure } from "../api/http.ts";
import type { PackProblem } from "../api/types.ts";
import { w } from "../i18n/workshop.ts";
import { listed } from "../ui/listed.ts";
import { FailureText } from "../ui/Toast.tsx";

const AT_ONCE = 200;

/** A request that a dialog makes, one at a time, and whose failure it shows itself. */
export function useRequest() {
  const [{ busy, failure }, setState] = useState<{ busy?: boolean; failure?: Failure }>({});
  const run = async (request: () => Promise<unknown>) => {
    if (busy) return;
    setState({ busy: true });
    try {
      await request();
      setState({});
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      setState({ failure: error });
    }
  };
  return { run, busy, failure, forget: () => setState({}) };
}

type Linker = (problem: PackProblem) => string | undefined;

export function Refusal({ failure, linkTo }: { failure?: Failure; linkTo?: Linker }) {
  if (!failure) return null;
  const { problems } = failure;
  return (
    <div class="refusal">
      {problems.length ? (
        <div role="alert">
          {problems.length > 1 && <h3>{w().problems.count(problems.length)}</h3>}
          <Problems problems={problems} linkTo={linkTo} />
        </div>
      ) : (
        <FailureText failure={failure} />
      )}
    </div>
  );
}

export function Problems({ problems, linkTo }: { problems: PackProblem[]; linkTo?: Linker }) {
  const [shown, setShown] = useState(AT_ONCE);
  return (
    <>
      <ul class="problems">
        {problems.slice(0, shown).map((problem) => {
          const [place, href] = [placeOf(problem), linkTo?.(problem)];
          return (
            <li>
              {place && (href ? <a href={href}>{place}</a> : <b>{place}</b>)}
              <span>{problem.message}</span>
            </li>
          );
        })}
      </ul>
      {problems.length > shown && (
        <button type="button" class="button" onClick={() => setShown(problems.length)}>
          {w().problems.all(problems.length)}
        </button>
      )}
    </>
  );
}

function placeOf({ sheet, row, id, column, cell }: PackProblem): string {
  const words = w().problems;
  const place = listed(sheet, row ? words.row(row) : "", id, column && words.column(column));
  return cell ? `${place} (${cell})` : place;
}
