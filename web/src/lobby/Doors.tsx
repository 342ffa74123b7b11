import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { remembered } from "../remembered.ts";

const DOORS = ["screen", "box"] as const;

/** Whether people come to play on screen, or for help beside their own box. */
export const door = remembered("door", DOORS, "screen");

export function Doors() {
  const words = t().companion.doors;
  return (
    <nav class="doors" aria-label={words.title}>
      {DOORS.map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === door.value}
          onClick={() => {
            door.value = id;
          }}
        >
          <Glyph name={id} />
          <span>
            <b>{words[id]}</b> <small>{words.help[id]}</small>
          </span>
        </button>
      ))}
    </nav>
  );
}
