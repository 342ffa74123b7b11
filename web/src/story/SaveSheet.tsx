import { Checklist } from "../agenda/Checklist.tsx";
import type { Episode, Leaf, SaveSheet as Sheet } from "../api/types.ts";
import { Notes } from "../cards/Sheet.tsx";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { explains } from "../play/inspection.ts";
import { listed } from "../ui/listed.ts";
import { HeroRecord } from "./HeroRecord.tsx";

/** What a team carries from one chapter to the next, in ink on parchment. */
export function SaveSheet({ sheet, episodes }: { sheet: Sheet; episodes: Episode[] }) {
  const { leaves = [], meters = [], records } = sheet;
  const words = t().story;
  return (
    <div class="save-sheet">
      {leaves.length > 0 && (
        <section>
          <h3>{words.ahead}</h3>
          <div class="leaves">
            {leaves.map((leaf) => (
              <TwoSides key={leaf.face.title} leaf={leaf} />
            ))}
          </div>
        </section>
      )}
      {meters.map((meter) => (
        <section key={meter.face.title} class="checklist">
          <Checklist meter={meter} />
          <Notes notes={meter.face.notes} />
        </section>
      ))}
      <section>
        <h3>{words.chapters}</h3>
        <Ledger sheet={sheet} episodes={episodes} />
      </section>
      <section>
        <h3>{words.heroes}</h3>
        <div class="records">
          {records.map((record) => (
            <HeroRecord key={record.seat} record={record} />
          ))}
        </div>
      </section>
    </div>
  );
}

function Ledger({ sheet: { columns, entries }, episodes }: { sheet: Sheet; episodes: Episode[] }) {
  return (
    <table class="sheet-figures">
      <thead>
        <tr>
          <td />
          {columns.map((name, index) => (
            <th key={name} scope="col" aria-current={episodes[index]?.state === "now"}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ label, icon, values }) => (
          <tr key={label}>
            <th scope="row">
              <Icon name={icon} /> {label}
            </th>
            {values.map((value) => (
              <td>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TwoSides({ leaf: { face, sides, up } }: { leaf: Leaf }) {
  return (
    <article class="two-sides">
      <header>
        <Icon name={sides[up]?.icon ?? face.icon} />
        <b>{sides[up]?.title}</b>
        <button type="button" {...explains({ face })}>
          <Icon name={face.icon} /> <b>{face.title}</b> {face.subtitle}
        </button>
      </header>
      {sides.map((side, index) => (
        <button type="button" class="leaf-side" aria-current={index === up} {...explains({ face: side })}>
          <b>{side.subtitle}</b>
          {index === up && <span class="tag">{t().story.faceUp}</span>}
          {side.stats?.map(({ icon, label, value }) => (
            <span role="img" aria-label={listed(label, value)}>
              <Icon name={icon} /> {value}
            </span>
          ))}
        </button>
      ))}
    </article>
  );
}
