import { Failure } from "../api/http.ts";
import { DeadEnd, Loading } from "../ui/Interlude.tsx";
import { useFetched } from "../ui/useFetched.ts";
import type { WorkshopRoute } from "./routes.ts";

const fetchCode = () => import("./Workshop.tsx").catch(() => Promise.reject(new Failure("unreachable")));

/** Most people never open the workshop, so its code and styles come only when they do. */
export function LazyWorkshop({ route }: { route: WorkshopRoute }) {
  const { data: code, failure } = useFetched(fetchCode);
  if (failure) return <DeadEnd failure={failure} onRetry={() => location.reload()} />;
  return code ? <code.Workshop route={route} /> : <Loading />;
}
