import type { ShownBlock, ShownButton } from "../../api/types.ts";
import { Card } from "../../cards/Card.tsx";
import { usePhone } from "../phone.ts";
import { Actions } from "./Action.tsx";
import { Diagram } from "./Diagram.tsx";
import { Field } from "./Field.tsx";
import { Grid } from "./Grid.tsx";
import { Photo } from "./Photo.tsx";
import { Remark } from "./Remark.tsx";
import { Row } from "./Row.tsx";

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

interface Place {
  path: string;
  title?: string;
}

export function Items({ items, path, title }: Place & { items: Item[] }) {
  return (
    <div class="notes-list">
      {named(gathered(items), nameOf).map(([name, item]) =>
        Array.isArray(item) ? (
          <Actions key={name} buttons={item} />
        ) : (
          <ItemView key={name} item={item} title={title} path={`${path}/${name}`} />
        ),
      )}
    </div>
  );
}

function ItemView({ item, path, title }: Place & { item: Exclude<Item, ShownButton> }) {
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
        <Diagram
          diagram={item}
          under={title}
          actionOf={({ button }) => (button ? () => taps.press(button) : undefined)}
        />
      );
    case "row":
      return (
        <Row row={item} path={path}>
          <Items items={item.items ?? []} path={path} />
        </Row>
      );
  }
}
