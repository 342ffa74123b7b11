import type { ComponentChildren } from "preact";
import type { Live } from "../api/live.ts";
import { t } from "../i18n/language.ts";
import { FailureText } from "./Toast.tsx";

/** A banner for as long as the socket is down, with the cause if it is known. */
export function Offline({ live, children }: { live: Live; children?: ComponentChildren }) {
  if (!live.offline.value) return null;
  const failure = live.obstacle.value;
  return failure ? (
    <div class="offline">
      <FailureText failure={failure} />
    </div>
  ) : (
    <p class="offline" role="alert">
      {t().table.offline} {children}
    </p>
  );
}
