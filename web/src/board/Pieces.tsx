import type { Gauge, Piece, Stat } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { seatShape } from "../ui/seats.tsx";
import { Army } from "./Army.tsx";
import { Moving } from "./Moving.tsx";
import { useView } from "./view.ts";

/** A stack fans out sideways, where the numbers do not hide it. */
const LAYER_SHIFT = 13;
const STAT_WIDTH = 43;
const LETTER_WIDTH = 11;
const GAUGE_WIDTH = 70;
const MOST_MARKS = 3;
const MOST_NOTCHES = 14;

export function Pieces() {
  return (
    <g>
      {useTable().stands.value.map(({ piece, size, flat, ...home }) => (
        <Moving
          key={piece.id}
          id={piece.id}
          home={home}
          class={classes("piece", { active: piece.active, spent: piece.spent })}
          data-piece={piece.id}
          data-seat={piece.seat}
          data-kind={piece.face.kind}
          data-rank={piece.rank}
        >
          <g transform={`scale(${size})`}>
            {piece.squads?.length ? (
              <Army {...piece} squads={piece.squads} flat={flat} />
            ) : (
              <Figure piece={piece} />
            )}
          </g>
        </Moving>
      ))}
    </g>
  );
}

/** A piece round the origin: the game's own drawing of it, or else a token. */
export function Figure({ piece }: { piece: Piece }) {
  const view = useView();
  const Drawing = view.art.value.pieces?.[piece.face.kind] ?? Token;
  return (
    <>
      <Drawing piece={piece} />
      {piece.facing != null && (
        <path class="facing" d="M0-52l9 11h-18z" transform={`rotate(${view.onScreen(piece.facing) * 90})`} />
      )}
    </>
  );
}

function Token({ piece: { seat, face, layers = 1, health, stats = [], marks = [] } }: { piece: Piece }) {
  const shape = seatShape(seat);
  return (
    <g class="token" transform="scale(.94)">
      <ellipse class="shadow" cx="3" cy="8" rx="42" ry="38" />
      {Array.from({ length: layers }, (_, layer) => (
        <g key={layer} transform={`translate(${(layer - (layers - 1) / 2) * LAYER_SHIFT} -3) scale(.92)`}>
          <path class="thickness" d={shape} />
          <path class="top" d={shape} />
          {layer === layers - 1 && (
            <g class="figure">
              <path d={shape} fill="url(#sheen)" />
              <Emblem name={face.icon} size={54} y={-3} />
            </g>
          )}
        </g>
      ))}
      <Plates stats={stats} />
      {health && <Health gauge={health} />}
      {marks.slice(0, MOST_MARKS).map((mark, index) => (
        <g class="mark" data-tone={mark.tone} transform={`translate(-35 ${index * 21 - 30})`}>
          <circle r="13" />
          <Emblem name={mark.icon} size={19} />
        </g>
      ))}
    </g>
  );
}

export function Plates({ stats = [] }: { stats?: Stat[] }) {
  return (
    <>
      {stats.map((stat, index) => (
        <Plate stat={stat} x={(index - (stats.length - 1) / 2) * STAT_WIDTH} />
      ))}
    </>
  );
}

function Plate({ stat, x }: { stat: Stat; x: number }) {
  const letters = stat.value?.length ?? 0;
  const more = Math.max(0, letters - 2) * LETTER_WIDTH;
  return (
    <g class="plate" data-tone={stat.tone} transform={`translate(${x} 29)`}>
      <rect x={-(STAT_WIDTH + more) / 2} y="-12" width={STAT_WIDTH + more} height="24" rx="7" />
      <Emblem name={stat.icon} size={16} x={-10 - more / 2} />
      <text x="9" class={letters > 1 ? "wide" : undefined}>
        {stat.value}
      </text>
    </g>
  );
}

/** One notch for each point or, of many, a bar. And the number in a heart. */
function Health({ gauge: { value, most } }: { gauge: Gauge }) {
  const [step, left, notched] = [GAUGE_WIDTH / most, Math.max(value, 0), most <= MOST_NOTCHES];
  return (
    <g class={classes("health", { hurt: value < most })}>
      <rect class="slot" x={-GAUGE_WIDTH / 2 - 2} y="40" width={GAUGE_WIDTH + 4} height="10" rx="3" />
      {Array.from({ length: notched ? left : 1 }, (_, point) => (
        <rect
          key={point}
          class="notch"
          x={point * step - GAUGE_WIDTH / 2 + 1}
          y="42"
          width={notched ? step - 2 : step * left}
          height="6"
        />
      ))}
      <g transform="translate(33 -28)">
        <path d="M0 17C-26-1-14-21 0-10 14-21 26-1 0 17z" />
        <text class={left > 9 ? "wide" : undefined}>{left}</text>
      </g>
    </g>
  );
}
