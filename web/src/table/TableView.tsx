import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AgendaBar } from "../agenda/AgendaBar.tsx";
import { Stage } from "../board/Stage.tsx";
import { Dragged } from "../cards/Dragged.tsx";
import { RecapDialog } from "../company/RecapDialog.tsx";
import { Desk, deskOf } from "../desk/Desk.tsx";
import { Coach } from "../guide/Coach.tsx";
import { DuelPanel } from "../heroes/DuelPanel.tsx";
import { HeroDesk } from "../heroes/HeroDesk.tsx";
import { ItemMenu } from "../heroes/ItemMenu.tsx";
import { ShopPanel } from "../heroes/ShopPanel.tsx";
import { GoBackDialog } from "../history/GoBackDialog.tsx";
import type { Connection } from "../play/connection.ts";
import { useFocusRescue } from "../play/focus.ts";
import { hover, pin } from "../play/inspection.ts";
import { listenToKeys } from "../play/keyboard.ts";
import { Table, TableContext } from "../play/table.ts";
import { RulesDialog } from "../rules/RulesDialog.tsx";
import { Told } from "../story/Told.tsx";
import { CountryView } from "../town/CountryView.tsx";
import { BenchView } from "../trays/BenchView.tsx";
import { classes } from "../ui/classes.ts";
import { StageMenu } from "./ActionMenu.tsx";
import { Callouts } from "./Callouts.tsx";
import { Dock } from "./Dock.tsx";
import { Gallery } from "./Gallery.tsx";
import { Handles } from "./Handles.tsx";
import { Inspector } from "./Inspector.tsx";
import { Opening } from "./Opening.tsx";
import { Side, type SideTab } from "./Side.tsx";
import { StageEffects } from "./StageEffects.tsx";
import { TopBar } from "./TopBar.tsx";

function forget(): void {
  hover();
  pin();
}

/** Styles go by these, since a `:has()` this high up would restyle the whole table at each change in it. */
const partsOf = (table: Table) => ({
  "with-agenda": table.scene.agenda,
  "with-country": table.scene.country,
  "with-heroes": table.hasHeroes.value,
  "with-desk": !table.hasHeroes.value && deskOf(table).shown,
  "with-story": table.told.value,
  "with-melee": table.duel.value?.row?.length,
  "with-advice": table.gesture.advised.value,
});

export function TableView({ connection }: { connection: Connection }) {
  const table = useMemo(() => new Table(connection), [connection]);
  const [tab, setTab] = useState<SideTab | null>(null);

  useLayoutEffect(() => {
    const stops = [table.followDecisions(), listenToKeys(table)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [table]);
  useFocusRescue(table);

  // A line of the log may have opened the past, which the drawer would cover.
  const inThePast = connection.history.isOpen.value;
  useLayoutEffect(() => setTab(null), [connection.history.visits.value]);

  // What was being inspected may be a card that the next person must not see.
  useLayoutEffect(() => forget, [table.state.seat, connection.seating.onlookers.veiled.value]);

  return (
    <TableContext.Provider value={table}>
      {table.state.guide && <Coach guide={table.state.guide} />}
      <div
        class={classes("table", { "in-the-past": inThePast, ...partsOf(table) })}
        data-game={table.scene.game}
        data-unseated={table.scene.panels.find(({ name }) => name)?.seat}
      >
        <TopBar onSide={setTab} />
        <main
          aria-busy={!connection.settled.value && !connection.paused.value}
          data-revision={table.state.revision}
        >
          {table.scene.agenda && <AgendaBar agenda={table.scene.agenda} />}
          {table.scene.country ? (
            <CountryView country={table.scene.country} />
          ) : (
            <Stage>
              <Handles />
              <Callouts />
              {table.told.value && <Told story={table.told.value} />}
              {table.shop.value && <ShopPanel shop={table.shop.value} />}
              {table.duel.value && <DuelPanel duel={table.duel.value} />}
              <Gallery />
              <StageEffects />
              <StageMenu />
            </Stage>
          )}
          {table.hasHeroes.value ? <HeroDesk /> : <Desk />}
          <Dock />
        </main>
        <Side tab={tab} onTab={setTab} />
        <ItemMenu />
        <BenchView />
        <Inspector />
        <Dragged />
        <Opening />
        <RecapDialog />
        <GoBackDialog />
        <RulesDialog game={table.scene.game} pack={table.state.pack} />
      </div>
    </TableContext.Provider>
  );
}
