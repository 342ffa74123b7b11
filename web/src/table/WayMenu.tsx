import type { Action } from "../api/types.ts";
import { useAvoid } from "../board/useAvoid.ts";
import { Forecasts } from "../cards/Forecasts.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Tool } from "../ui/Tool.tsx";

/** Several ways to one cell. Pointing at one, or tapping it, shows it on the board; a click on that one plays it. */
export function WayMenu({ shown }: { shown: Action }) {
  const table = useTable();
  const { gesture, camera } = table;
  return (
    <section ref={useAvoid(camera)} class="action-menu way-menu" aria-label={t().table.moves}>
      <Forecasts forecasts={shown.forecasts} />
      <div class="options">
        {gesture.menu.value.map((action) => (
          <button
            key={action.choices.join()}
            type="button"
            class={classes("button", { primary: action === shown })}
            aria-pressed={action === shown}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && gesture.consider(action)}
            onClick={() => (action === shown ? table.play(action) : gesture.consider(action))}
          >
            {action.icon && <Icon name={action.icon} />}
            {action.label}
          </button>
        ))}
      </div>
      <Tool glyph="close" label={t().cancel} onClick={() => gesture.back()} />
    </section>
  );
}
