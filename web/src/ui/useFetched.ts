import { useEffect, useState } from "preact/hooks";
import { Failure } from "../api/http.ts";
import { language } from "../i18n/language.ts";

/** What a request answers. It is asked again on `refresh`, and when the language or an input changes. */
export function useFetched<T>(request: () => Promise<T>, inputs: unknown[] = []) {
  const [answer, setAnswer] = useState<{ data?: T; failure?: Failure }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    request().then(
      (data) => wanted && setAnswer({ data }),
      (failure) => {
        if (!(failure instanceof Failure)) throw failure;
        if (wanted) setAnswer({ failure });
      },
    );
    return () => {
      wanted = false;
    };
  }, [round, language.value, ...inputs]);
  return { ...answer, refresh: () => setRound((round) => round + 1) };
}
