import { useTable } from "../play/table.ts";
import { SeatTabs } from "./SeatTabs.tsx";
import { TeamNotices } from "./TeamNotices.tsx";

/** The dock's far edge at a cooperative table. */
export function TeamBar() {
  if (!useTable().state.team) return null;
  return (
    <div class="team-bar">
      <TeamNotices />
      <SeatTabs />
    </div>
  );
}
