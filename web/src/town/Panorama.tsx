import { useRef } from "preact/hooks";
import type { Lot, Town } from "../api/types.ts";
import { BUILDINGS } from "../art/towns/buildings.tsx";
import { Countryside } from "../art/towns/Countryside.tsx";
import { RoofsContext } from "../art/towns/masonry.tsx";
import { styleOf } from "../art/towns/styles.ts";
import { t } from "../i18n/language.ts";
import { classes } from "../ui/classes.ts";
import { LotButton } from "./LotButton.tsx";

/** The town in its landscape. What is still to build stands there as an outline. */
export function Panorama({ town: { face, buildings } }: { town: Town }) {
  return (
    <section class="panorama" aria-label={t().town.buildings}>
      <Countryside kind={face.kind} />
      {buildings.map((lot) => (
        <LotButton key={lot.id} lot={lot} class="site">
          <Building lot={lot} style={face.kind} />
        </LotButton>
      ))}
    </section>
  );
}

/** The same as a mere picture. */
export function Skyline({ town: { face, buildings, seat } }: { town: Town }) {
  return (
    <div class="panorama" data-kind={face.kind} data-seat={seat}>
      <Countryside kind={face.kind} />
      {buildings.map((lot) => (
        <span key={lot.id} class="site" data-drawing={lot.drawing}>
          <Building lot={lot} style={face.kind} />
        </span>
      ))}
    </div>
  );
}

function Building({ lot: { drawing = "", face, owned }, style }: { lot: Lot; style: string }) {
  const stoodAlready = useRef(owned);
  const Drawing = BUILDINGS[drawing];
  return (
    <svg
      class={classes("edifice", { planned: !owned, raised: owned && !stoodAlready.current })}
      viewBox="-62 -118 124 124"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <ellipse class="yard" rx="60" ry="6" />
      <RoofsContext.Provider value={styleOf(style)}>
        <g class="works">{Drawing && <Drawing icon={face.icon} />}</g>
      </RoofsContext.Provider>
    </svg>
  );
}
