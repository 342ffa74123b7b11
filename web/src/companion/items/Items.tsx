import type { ShownBlock, ShownButton, ShownRow } from "../../api/types.ts";
import { Card } from "../../cards/Card.tsx";
import { t } from "../../i18n/language.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { Icon } from "../../icons/Icon.tsx";
import { usePhone } from "../phone.ts";
import { Actions } from "./Action.tsx";
import { Diagram } from "./Diagram.tsx";
import { Field } from "./Field.tsx";
import { Grid } from "./Grid.tsx";
import { Photo } from "./Photo.tsx";
import { Remark, Signs } from "./Remark.tsx";

type Item = ShownBlock["items"][number];

/** Names that last while neighbours come and go, so that what is open stays open. */
export function named<T>(things: T[], nameOf: (thing: T) => string): [string, T][] {
  const names = things.map(nameOf);
  const namesakes = (place: number) => names.slice(0, place).filter((name) => name === names[place]).length;
  return things.map((thing, place) => [`${names[place]}#${namesakes(place)}`, thing]);
}

function nameOf(item: Item | ShownButton[]): string {
  if (Array.isArray(item)) return "buttons";
  if (item.part === "row") return `${item.seat}${item.title}`;
  return "target" in item ? item.target : item.part;
}

/** Buttons that follow each other share their lines. */
function gathered(items: Item[]) {
  const runs: (Exclude<Item, ShownButton> | ShownButton[])[] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (item.part !== "button") runs.push(item);
    else if (Array.isArray(last)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function Items({ items, path }: { items: Item[]; path: string }) {
  return (
    <div class="notes-list">
      {named(gathered(items), nameOf).map(([name, item]) =>
        Array.isArray(item) ? (
          <Actions key={name} buttons={item} />
        ) : (
          <ItemView key={name} item={item} path={`${path}/${name}`} />
        ),
      )}
    </div>
  );
}

function ItemView({ item, path }: { item: Exclude<Item, ShownButton>; path: string }) {
  const { taps } = usePhone();
  switch (item.part) {
    case "remark":
      return <Remark remark={item} />;
    case "field":
      return <Field field={item} />;
    case "photo":
      return <Photo photo={item} />;
    case "card":
      return <Card face={item.face} />;
    case "grid":
      return <Grid grid={item} />;
    case "diagram":
      return (
        <Diagram diagram={item} actionOf={({ button }) => (button ? () => taps.press(button) : undefined)} />
      );
    case "row":
      return <Row row={item} path={path} />;
  }
}

function Row({ row, path }: { row: ShownRow; path: string }) {
  const { folds } = usePhone();
  const { title, subtitle, state, seat, badges = [], items = [] } = row;
  const isOpen = items.length > 0 && folds.isOpen(path, false);
  const summary = (
    <>
      <Signs {...row} />
      <span class="roster-name">
        <b>{title}</b> {state && <span class="tag">{t().companion.states[state]}</span>}
        {subtitle && <small>{subtitle}</small>}
        {badges.length > 0 && (
          <span class="badges">
            {badges.map(({ icon, label, value, tone }) => (
              <span data-tone={tone} title={label}>
                {icon && <Icon name={icon} />}
                <span class={icon && value ? "read-aloud" : undefined}>{label}</span>{" "}
                {value && <b>{value}</b>}
              </span>
            ))}
          </span>
        )}
      </span>
    </>
  );
  return (
    <div class="roster-row" data-state={state || undefined} data-seat={seat ?? undefined}>
      {items.length ? (
        <button
          type="button"
          class="roster-head"
          aria-expanded={isOpen}
          onClick={() => folds.set(path, !isOpen)}
        >
          {summary}
          <Glyph name="up" />
        </button>
      ) : (
        <div class="roster-head">{summary}</div>
      )}
      <Actions buttons={row.buttons} />
      {isOpen && <Items items={items} path={path} />}
    </div>
  );
}
