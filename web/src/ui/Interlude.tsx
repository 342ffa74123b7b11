import type { ComponentChildren } from "preact";
import type { Failure } from "../api/http.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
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

export function DeadEnd({ failure, children }: { failure: Failure; children: ComponentChildren }) {
  return (
    <Interlude icon="unplugged">
      <FailureText failure={failure} />
      {children}
    </Interlude>
  );
}
