import { useRef } from "preact/hooks";
import { outlookSetting } from "../board/Fates.tsx";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Counter } from "./Counter.tsx";

/** The outlook in short, above the button that would bring it about. */
export function OutlookBar() {
  const { scene, connection } = useTable();
  // Once there, the bar keeps its room, so that the board does not jump between phases.
  const wanted = useRef(false);
  wanted.current ||= Boolean(scene.outlook);
  if (!wanted.current) return null;
  const outlook = !connection.playback.caption.value && scene.outlook;
  if (!outlook) return <div class="outlook-bar" />;
  const shown = outlookSetting.value === "on";
  const toggle = () => {
    outlookSetting.value = shown ? "off" : "on";
  };
  return (
    <section class={classes("outlook-bar", { warned: outlook.warning })} aria-label={outlook.title}>
      <h2>{outlook.title}</h2>
      {outlook.summary?.map((stat) => (
        <Counter key={stat.label} stat={stat} />
      ))}
      {outlook.warning && <Notes notes={[outlook.warning]} class="alarm" />}
      <button
        type="button"
        class="tool"
        aria-pressed={shown}
        aria-label={t().table.showOutlook}
        title={t().table.showOutlook}
        onClick={toggle}
      >
        <Glyph name={shown ? "eye" : "blind"} />
      </button>
    </section>
  );
}
