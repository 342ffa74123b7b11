import type { Card, Face, Socket } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Icon } from "../icons/Icon.tsx";
import { followPress } from "../play/dragging.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { classes } from "../ui/classes.ts";
import { listed } from "../ui/listed.ts";
import { usePicking } from "./picking.ts";

interface Props {
  card: Card;
  /** What it lies in, which takes the clicks that it has no use for. */
  within?: string[];
  /** `coin`: only its picture. `ware`: with its numbers and what it does. */
  cut?: "tile" | "coin" | "ware";
}

/** A card as a thing that a hero carries. */
export function Item({ card: { id, face, sockets = [], spent, badge }, within = [], cut = "tile" }: Props) {
  const { gesture } = useTable();
  const { pick, attributes } = usePicking([id, ...within]);
  const title = face?.title ?? t().table.hiddenCard;
  return (
    <div class={classes(`item ${cut}`, { spent })}>
      <button
        type="button"
        data-card={id}
        data-kind={face?.kind}
        {...attributes}
        onPointerDownCapture={(event) => face && followPress(event, gesture, id)}
        {...explains(face ? { face } : undefined, pick)}
      >
        <Icon name={face?.icon ?? "round-table"} />
        <span class="item-title">{title}</span>
        {cut === "ware" && face && <Gist face={face} refused={spent} />}
        {badge && <b class="badge">{badge}</b>}
        {spent && <span class="unseen">{t().hero.spent}</span>}
      </button>
      {sockets.length > 0 && (
        <span class="settings">
          {sockets.map((socket) => (
            <Setting socket={socket} within={[id, ...within]} />
          ))}
        </span>
      )}
    </div>
  );
}

/** Its numbers and its first note, with a second if either has a title. A lone number is said in words. */
function Gist({ face: { stats = [], notes = [], subtitle }, refused }: { face: Face; refused?: boolean }) {
  // The last note of a ware that cannot be had says why.
  const second = refused ? notes.length - 1 : notes[0]?.title || notes[1]?.title ? 1 : 0;
  const told = notes.filter((_, place) => place === 0 || place === second);
  return (
    <small>
      {stats.length > 1 &&
        stats.map(({ icon, label, value }) => (
          <span role="img" aria-label={listed(label, value)}>
            <Icon name={icon} />
            {value}
          </span>
        ))}
      {told.map(({ title, text }) => (
        <i class="note">
          {title && <b>{title}</b>}
          {text}{" "}
        </i>
      ))}
      {!notes.length && subtitle}
    </small>
  );
}

function Setting({ socket: { label, card }, within }: { socket: Socket; within: string[] }) {
  return card ? (
    <Item card={card} within={within} cut="coin" />
  ) : (
    <i role="img" aria-label={t().desk.empty(label)} />
  );
}
