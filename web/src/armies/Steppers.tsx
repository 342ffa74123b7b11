import type { Party, Squad } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { firstOf, sizeOf, trimmed, type Wish, wished, wishFor } from "../play/party.ts";
import { Tool } from "../ui/Tool.tsx";

interface Props {
  party: Party;
  wish: Wish;
  onChange: (wish: Wish) => void;
}

/** How many of each squad. Once the group is full, one more of a squad means one fewer of another. */
export function Steppers({ party: { squads, least, most }, wish, onChange }: Props) {
  const group = trimmed(wished(squads, wish), most);
  const words = t().party;
  const set = (squad: Squad, wanted: number) => {
    const count = squad.escorted ? wanted : Math.min(wanted, most);
    const others = trimmed(
      group.filter(({ key }) => key !== squad.key),
      most - sizeOf([{ ...squad, count }]),
    );
    onChange({ ...wishFor(others), [squad.key]: count });
  };
  const size = sizeOf(squads);
  const shortcuts = [
    { label: most < size ? words.most : words.all, group: trimmed(squads, most) },
    { label: words.allButOne, group: trimmed(squads, size - 1) },
    { label: words.one, group: firstOf(squads, 1) },
  ].filter(({ group }) => sizeOf(group) >= least && sizeOf(group) <= most);
  const isChosen = (other: Squad[]) => other.every(({ count }, index) => count === group[index]?.count);
  return (
    <>
      <ul class="steppers">
        {squads.map((squad, index) => {
          const { key, label, icon, count: all, escorted } = squad;
          const count = group[index]?.count ?? 0;
          return (
            <li key={key} data-squad={key} data-none={!count}>
              <button
                type="button"
                class="whole"
                aria-label={words.allOrNone(label)}
                onClick={() => set(squad, count ? 0 : all)}
              >
                <Icon name={icon} />
                <span>{label}</span>
              </button>
              <Tool
                glyph="minus"
                label={words.fewer(label)}
                disabled={!count}
                onClick={() => set(squad, count - 1)}
              />
              <output aria-label={label}>
                <b>{count}</b>/{all}
              </output>
              <Tool
                glyph="plus"
                label={words.more(label)}
                disabled={count === all || (!escorted && count === most)}
                onClick={() => set(squad, count + 1)}
              />
            </li>
          );
        })}
      </ul>
      {least < most && (
        <div class="shortcuts">
          {shortcuts.map(({ label, group }) => (
            <button
              key={label}
              type="button"
              class="button"
              aria-pressed={isChosen(group)}
              onClick={() => onChange(wishFor(group))}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
