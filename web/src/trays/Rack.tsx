import { t } from "../i18n/language.ts";
import { jobKey } from "../play/bench.ts";
import { useTable } from "../play/table.ts";
import { Step } from "../ui/Step.tsx";
import { ShapeArt } from "./TileArt.tsx";

/** The shapes still to lay, and the buttons that handle the one in hand. */
export function Rack() {
  const { bench } = useTable();
  const [held, laying] = [bench.job.value, bench.laying.value];
  if (!held || !laying) return <div class="rack" />;
  const { free } = held.fitting.shape;
  const words = t().bench;
  return (
    <div class="rack">
      <div class="shapes">
        {bench.jobs.value.map((job) => (
          <button
            key={jobKey(job)}
            type="button"
            aria-pressed={job === held}
            title={job.label}
            onClick={() => bench.take(job)}
          >
            <ShapeArt shape={job.fitting.shape} />
            {(job.fitting.count ?? 1) > 1 && <b>×{job.fitting.count}</b>}
          </button>
        ))}
      </div>
      <div class="handling">
        {free && laying.turns.value && (
          <Step glyph="rotate" label={t().table.rotate} shortcut="R" onClick={() => laying.turn(1)} />
        )}
        {free && (laying.turns.value || laying.mirrors.value) && (
          <Step
            glyph="mirror"
            label={words.mirror}
            shortcut="F"
            disabled={!laying.mirrors.value}
            onClick={() => laying.mirror()}
          />
        )}
        {!free && laying.turns.value && (
          <Step glyph="lock" label={words.locked} onClick={() => laying.turn(1)} />
        )}
        <Step
          glyph="check"
          label={words.lay}
          disabled={!laying.verdict.value.choice}
          onClick={() => bench.lay()}
        />
      </div>
    </div>
  );
}
