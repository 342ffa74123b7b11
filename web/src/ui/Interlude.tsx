import type { ComponentChildren } from "preact";
import type { Failure } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { LOBBY } from "../route.ts";
import { FailureText } from "./Toast.tsx";

/** A whole screen with one message. */
export function Interlude({ icon, children }: { icon: string; children: ComponentChildren }) {
  return (
    <main class="interlude">
      <Icon name={icon} />
      {children}
    </main>
  );
}

export function Loading() {
  return (
    <Interlude icon="round-table">
      <p role="status">{t().loading}</p>
    </Interlude>
  );
}

interface Stop {
  failure: Failure;
  onRetry?: () => void;
  /** A way out, other than to try again or to go to the lobby. */
  children?: ComponentChildren;
}

export function DeadEnd({ failure, onRetry, children }: Stop) {
  const wayOut = onRetry ? (
    <button type="button" class="button" onClick={onRetry}>
      {t().retry}
    </button>
  ) : (
    <a class="button" href={LOBBY}>
      {t().table.lobby}
    </a>
  );
  return (
    <Interlude icon="unplugged">
      <FailureText failure={failure} />
      {children ?? wayOut}
    </Interlude>
  );
}
