import type { Tray } from "../api/types.ts";
import { CELL } from "../board/geometry.ts";
import { Notes, Stats } from "../cards/Sheet.tsx";
import { useTable } from "../play/table.ts";
import { RuleLink } from "../rules/RuleLink.tsx";
import { TileArt } from "./TileArt.tsx";
import { MarkArt } from "./TrayArt.tsx";

const distinct = <Thing extends { label: string }>(things: Thing[] = []) => [
  ...new Map(things.map((thing) => [thing.label, thing])).values(),
];

/** What each picture on a tray means, and what awaits the tray. */
export function Legend({ tray }: { tray: Tray }) {
  const table = useTable();
  const { outlook } = table.scene;
  const fates = outlook?.fates.filter(({ thing }) => thing === tray.id) ?? [];
  const square = { viewBox: `0 0 ${CELL} ${CELL}` };
  return (
    <>
      <Notes notes={fates.map(({ text, rule }) => ({ title: outlook?.title, text, rule }))} />
      <ul class="legend">
        {distinct(tray.marks).map((mark) => (
          <li key={mark.label}>
            <svg {...square} aria-hidden="true">
              <MarkArt mark={{ ...mark, cells: 1 }} side={1} />
            </svg>
            <span>
              {mark.label} <RuleLink rule={mark.rule} />
            </span>
          </li>
        ))}
        {distinct(tray.tiles).map(({ kind, icon, label, piece }) => (
          <li key={label}>
            <svg {...square} aria-hidden="true">
              <TileArt squares={[[0, 0]]} kind={kind} icon={icon} seat={table.piece(piece)?.seat} />
            </svg>
            {label}
          </li>
        ))}
      </ul>
      <Stats stats={tray.face.stats} />
      <Notes notes={tray.face.notes} />
      <Notes notes={tray.face.footnotes} class="footnotes" />
    </>
  );
}
