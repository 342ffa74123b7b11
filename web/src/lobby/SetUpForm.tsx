import type { ComponentChildren } from "preact";
import type { ScenarioInfo } from "../api/types.ts";
import { useBusy } from "../ui/useBusy.ts";

interface Props {
  scenario: ScenarioInfo;
  verb: string;
  onStart: () => Promise<unknown>;
  children: ComponentChildren;
}

/** What starts a table or a sitting: the scenario, its fields, and a button that stays in sight. */
export function SetUpForm({ scenario, verb, onStart, children }: Props) {
  const [starting, run] = useBusy();
  const start = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const refused = event.currentTarget.querySelector<HTMLElement>("[data-refused]");
    if (refused) refused.click();
    else void run(onStart);
  };
  return (
    <form onSubmit={start}>
      <div>
        <h3>{scenario.name}</h3>
        <p class="help">{scenario.blurb}</p>
      </div>
      {children}
      <div class="start">
        <button type="submit" class="button primary large" disabled={starting}>
          {verb}
        </button>
      </div>
    </form>
  );
}
