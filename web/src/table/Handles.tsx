import { around, CELL } from "../board/geometry.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";

/** Round a piece that is not yet confirmed: a button for each way that it may face, and one to confirm. */
export function Handles() {
  const table = useTable();
  const { gesture, camera } = table;
  const standing = gesture.standing.value;
  const spot = table.spot(standing?.picks?.at(-1));
  if (!standing || !spot) return null;
  const place = (radius: number, quarters: number) => {
    const { x, y } = camera.toScreen(around(spot, radius, ((quarters - 1) * Math.PI) / 2));
    return { left: `${x}px`, top: `${y}px` };
  };
  const ways = gesture.finished.value;
  return (
    <div class="handles">
      {ways.length > 1 &&
        ways.map(({ facing, label }) => {
          const quarters = table.onScreen(facing ?? 0);
          return (
            <button
              key={facing}
              type="button"
              aria-label={label}
              aria-pressed={facing === standing.facing}
              data-facing={facing}
              style={{ ...place(CELL * 0.55, quarters), rotate: `${quarters * 90}deg` }}
              onClick={() => gesture.face(facing ?? 0)}
            >
              <Glyph name="up" />
            </button>
          );
        })}
      <button
        type="button"
        class="settle"
        aria-label={t().table.place}
        style={place(CELL * 0.66, 1.5)}
        onClick={() => gesture.confirm()}
      >
        <Glyph name="check" />
      </button>
    </div>
  );
}
