import type { Wager } from "../api/types.ts";
import { Squads } from "./Squads.tsx";

/** An answer in a fight, above a bar of the odds that it leaves. */
export function WagerLabel({ wager: { text, squads = [], chance, odds } }: { wager: Wager }) {
  return (
    <span class="wager" style={{ "--chance": chance }}>
      <span>
        {text} {squads.length > 0 && <Squads squads={squads} />}
      </span>
      <small>{odds}</small>
    </span>
  );
}
