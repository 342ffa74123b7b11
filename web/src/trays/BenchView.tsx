/** The panel that holds the enlarged tray. The camera keeps the board clear of it. */

import type { Tray } from "../api/types.ts";
import { useAvoid } from "../board/useAvoid.ts";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";
import { Tool } from "../ui/Tool.tsx";
import { Legend } from "./Legend.tsx";
import { Mat } from "./Mat.tsx";
import { Rack } from "./Rack.tsx";
import { marksIn } from "./squares.ts";
import { TrayArt, viewBoxOf } from "./TrayArt.tsx";

export function BenchView() {
  const tray = useTable().bench.tray.value;
  return tray ? <Panel tray={tray} /> : null;
}

function Panel({ tray }: { tray: Tray }) {
  const table = useTable();
  const { bench, camera } = table;
  const panel = useAvoid(camera);

  const { face, left } = tray;
  return (
    <section
      ref={panel}
      class={classes("bench", { looking: !bench.job.value && !bench.laid.value })}
      aria-label={face.title}
      data-tray={tray.id}
      data-seat={table.state.seat}
    >
      <header data-kind={face.kind}>
        <Icon name={face.icon} />
        <div>
          <h2>{face.title}</h2>
          <p>{listed(table.nameOf(tray.cell), left ? t().bench.left(left.value) : "")}</p>
        </div>
        <Others tray={tray} />
        <Tool glyph="close" label={t().close} onClick={() => bench.close()} />
      </header>
      <Mat key={tray.id} tray={tray} />
      <Rack />
      <Verdict tray={tray} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="about" tabIndex={0}>
        <Legend tray={tray} />
      </div>
    </section>
  );
}

/** The other targets, and whatever shares the tray's cell. */
function Others({ tray }: { tray: Tray }) {
  const table = useTable();
  const pile = table.trays.value.filter(({ cell }) => cell === tray.cell);
  const others = [...new Set([...table.bench.targets.value, ...pile])].filter(({ id }) => id !== tray.id);
  return (
    <div class="others">
      {others.map((other) => (
        <button
          key={other.id}
          type="button"
          aria-label={`${other.face.title} ${table.nameOf(other.cell)}`}
          data-tray={other.id}
          onClick={() => table.bench.open(other.id)}
        >
          <svg viewBox={viewBoxOf(other)} aria-hidden="true">
            <TrayArt tray={other} />
          </svg>
          <span>{table.nameOf(other.cell)}</span>
        </button>
      ))}
    </div>
  );
}

/** What the shape would do where it is held, or why it cannot go there. */
function Verdict({ tray }: { tray: Tray }) {
  const { bench } = useTable();
  const laying = bench.laying.value;
  const words = t().bench;
  const fixed = laying?.resisted.value ? { text: words.fixed } : undefined;
  const why = laying ? (fixed ?? laying.verdict.value.why) : !bench.laid.value && tray.refusal;
  const covered = laying ? marksIn(tray, laying.mask.value) : 0;
  const cleared = !laying && tray.left?.value === 0;
  return (
    <div class="verdict" role="status" data-tone={why ? "bad" : covered || cleared ? "good" : "plain"}>
      {why ? <Notes notes={[why]} /> : laying ? words.covers(covered) : cleared && words.cleared}
    </div>
  );
}
