import { useEffect, useRef } from "preact/hooks";
import { Forecasts } from "../cards/Forecasts.tsx";
import { Sheet } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { Tool } from "../ui/Tool.tsx";
import { Amounts } from "./Amounts.tsx";
import { WayMenu } from "./WayMenu.tsx";

/** The menus that lie at the foot of the board. That of a hero's card opens beside it. */
export function StageMenu() {
  const { gesture, item } = useTable();
  if (!gesture.menu.value.length || item.value) return null;
  return gesture.considered.value ? <WayMenu shown={gesture.considered.value} /> : <ActionMenu />;
}

/** The last step of a gesture that needs one: which way to play the card, or only whether to. */
export function ActionMenu() {
  const table = useTable();
  const { gesture } = table;
  const actions = gesture.menu.value;
  const first = gesture.picks.value[0] ?? "";
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    // A keyboard goes straight to a lone answer, past the card's links to rules.
    const isDirect = actions.length === 1 && document.activeElement?.matches(".card-button:focus-visible");
    (isDirect ? menu.current?.querySelector<HTMLElement>(".options .button") : menu.current)?.focus();
  }, [first, actions.length]);
  const face = table.faceOf(first);
  // Small print helps to choose among new cards. In mid-play it would only hide the board.
  const offered = table.scene.zones.some(
    ({ layout, cards }) => layout === "offer" && cards?.some(({ id }) => id === first),
  );
  return (
    <section ref={menu} class="action-menu" aria-label={face?.title ?? t().table.moves} tabIndex={-1}>
      {face && <Sheet subject={{ face: offered ? face : { ...face, footnotes: [] } }} />}
      <div class="options">
        <Amounts actions={actions} />
        {actions
          .filter(({ amount }) => !amount)
          .map((action) => (
            <div key={action.choices.join()}>
              <button
                type="button"
                class={classes("button", {
                  primary: action.role !== "idle",
                  advised: action === gesture.advised.value,
                })}
                onClick={() => table.play(action)}
              >
                {action.icon && <Icon name={action.icon} />}
                {action.label}
              </button>
              <Forecasts forecasts={action.forecasts} />
            </div>
          ))}
      </div>
      <Tool glyph="close" label={t().cancel} onClick={() => gesture.back()} />
    </section>
  );
}
