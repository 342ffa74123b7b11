import { useState } from "preact/hooks";
import type { Country, Town } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { StageMenu } from "../table/ActionMenu.tsx";
import { Gallery } from "../table/Gallery.tsx";
import { StageEffects } from "../table/StageEffects.tsx";
import { SeatBadge } from "../ui/seats.tsx";
import { Army } from "./Army.tsx";
import { EncounterPanel } from "./EncounterPanel.tsx";
import { HeroSide } from "./HeroSide.tsx";
import { Panorama } from "./Panorama.tsx";
import { Rising } from "./Rising.tsx";
import { Treasury } from "./Treasury.tsx";

/** One town in place of the board: the one in play, or another until play moves on. */
export function CountryView({ country: { towns, outlook, encounter } }: { country: Country }) {
  const { state, connection } = useTable();
  const [visit, setVisit] = useState<{ seat: number; during: string } | null>(null);
  const moment = `${towns[0]?.seat} ${state.decision?.id}`;
  const town = towns.find(({ seat }) => visit?.during === moment && seat === visit.seat) ?? towns[0];
  if (!town) return null;
  return (
    <div class="country" data-kind={town.face.kind} data-seat={town.seat}>
      <div class="town-head">
        <TownTabs towns={towns} open={town} onOpen={(seat) => setVisit({ seat, during: moment })} />
        <Treasury key={town.seat} town={town} />
      </div>
      <div class="stage">
        <div key={town.seat} class="town" tabIndex={-1}>
          <HeroSide town={town} outlook={outlook} />
          <Panorama town={town} />
          <Army town={town} />
        </div>
        {encounter && !connection.playback.caption.value && (
          <EncounterPanel key={state.decision?.question} encounter={encounter} />
        )}
        <Gallery />
        <Rising from={towns.map(({ id }) => id)} />
        <StageEffects />
        <StageMenu />
      </div>
    </div>
  );
}

interface TabsProps {
  towns: Town[];
  open: Town;
  onOpen: (seat: number) => void;
}

function TownTabs({ towns, open, onOpen }: TabsProps) {
  const { state } = useTable();
  return (
    <nav class="town-tabs" aria-label={t().town.towns}>
      {towns
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, face }) => (
          <button
            key={seat}
            type="button"
            data-kind={face.kind}
            aria-pressed={seat === open.seat}
            onClick={() => onOpen(seat)}
          >
            <SeatBadge seat={seat} />
            <Icon name={face.icon} />
            <span>
              <b>{face.title}</b> <small>{state.seats[seat]?.name}</small>
            </span>
          </button>
        ))}
    </nav>
  );
}
