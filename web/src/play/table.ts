/** All that the components of an open table share: what lies on it, and what the player is doing there. */

import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Face, Zone } from "../api/types.ts";
import { Advice } from "../hints/advice.ts";
import { t } from "../i18n/language.ts";
import { isUnfinished } from "../trays/squares.ts";
import { Bench } from "./bench.ts";
import { isDuel, momentOf } from "./fight.ts";
import { isTheirs } from "./frames.ts";
import { Gesture } from "./gesture.ts";
import { Muster } from "./muster.ts";
import { choicesOf, hasParty } from "./party.ts";
import { Tabletop } from "./tabletop.ts";

const NO_ACTIONS: Action[] = [];

export class Table extends Tabletop {
  readonly advice: Advice = new Advice(this);
  readonly bench: Bench = new Bench(this);
  readonly muster: Muster = new Muster(this);
  readonly gesture: Gesture = new Gesture({
    actions: () => this.actions.value,
    decision: () => this.state.decision?.id,
    isCard: (id) => this.isCard(id),
    isGood: (id) => this.goods.value.has(id),
    isMover: (id) => this.piece(id)?.seat === this.state.seat || Boolean(this.piece(id)?.squads),
    merit: (action) => this.traysReached(action),
    play: (action) => this.play(action),
  });

  /** The fight on screen: a moment of its playback, or else where it stands. */
  readonly fight = computed(() => {
    const moment = this.connection.playback.fight.moment.value;
    return moment === undefined ? momentOf(this.scene) : moment;
  });

  readonly clash = computed(() => (this.fight.value && !isDuel(this.fight.value) ? this.fight.value : null));

  readonly duel = computed(() => (this.fight.value && isDuel(this.fight.value) ? this.fight.value : null));

  /** The shop, unless it is a bot that is passing through. */
  readonly shop = computed(() => {
    const { shop } = this.scene;
    return shop && !this.state.seats[shop.seat]?.bot ? shop : undefined;
  });

  /** A cell that the player has asked to see. */
  readonly pointed = signal<string | undefined>(undefined);

  /** The story, while it is in front of the board. */
  readonly told = computed(() =>
    this.scene.story?.told && !this.clash.value ? this.scene.story : undefined,
  );

  readonly actions = computed(() => (this.connection.settled.value ? this.scene.actions : NO_ACTIONS));

  /** The card or the berth of a hero's table whose menu is open. */
  readonly item = computed(() => {
    const [first = ""] = this.gesture.picks.value;
    const offered = this.scene.zones.some(
      ({ layout, cards }) => layout === "offer" && cards?.some(({ id }) => id === first),
    );
    return this.hasHeroes.value && this.gesture.menu.value.length && this.isCard(first) && !offered
      ? first
      : undefined;
  });

  /** How long the log was at the reader's last move. */
  private readonly read = signal(this.connection.playback.lines.peek().length);

  /** What others have done since then. */
  readonly news = computed(() =>
    this.connection.playback.lines.value.slice(this.read.value).filter((line) => isTheirs(line, this.state)),
  );

  /** The face of a card, a berth, a piece or a tray. */
  faceOf(id: string): Face | undefined {
    const berth = this.berths.value.get(id);
    if (berth) return { title: berth.label, icon: berth.icon, kind: "" };
    return (this.cards.value.get(id) ?? this.piece(id) ?? this.tray(id))?.face ?? undefined;
  }

  /** What one of those, a seat or a cell is called. */
  nameOf(id: string): string | undefined {
    const face = this.faceOf(id);
    const seat = this.state.seats[this.scene.panels.find((panel) => panel.id === id)?.seat ?? -1];
    return (
      face?.title ??
      (seat ?? this.scene.boards.flatMap(({ cells }) => cells).find((cell) => cell.id === id))?.name
    );
  }

  /** Brings a cell into sight, on whichever board it is. */
  point(cell: string): void {
    const board = this.scene.boards.find(({ cells }) => cells.some(({ id }) => id === cell));
    batch(() => {
      if (board) this.turnTo(board.id);
      this.pointed.value = cell;
    });
  }

  traysReached({ cover = [] }: Action): number {
    return this.trays.value.filter((tray) => cover.includes(tray.cell) && isUnfinished(tray)).length;
  }

  /** Whether an offer's cards are chosen outright, rather than then placed on the board. */
  isGallery({ layout, cards = [] }: Zone): boolean {
    const chosen = ({ picks: [card, next] = [] }: Action) =>
      cards.some(({ id }) => id === card) && !this.spot(next);
    return layout === "offer" && this.scene.actions.some(chosen);
  }

  play(action: Action): void {
    if (!this.muster.allows(action)) return;
    batch(() => {
      // A defender has yet to answer the march that began the fight.
      if (!this.scene.clash) this.read.value = this.connection.playback.lines.value.length;
      this.connection.play(
        hasParty(action) ? choicesOf(action, this.muster.groupFor(action)) : action.choices,
      );
      this.gesture.reset();
      this.bench.clear();
      this.pointed.value = undefined;
    });
  }

  /** Carries the gesture from scene to scene, since team-mates move meanwhile. Returns the way to stop. */
  followDecisions(): () => void {
    return this.actions.subscribe((actions) => {
      if (actions === NO_ACTIONS) return;
      this.gesture.prune();
      this.pointed.value = undefined;
      const card = this.cardToPlace();
      if (card.length && !this.gesture.picks.value.length) this.gesture.reset(card);
      this.bench.resume();
    });
  }

  /** What is wanted now. A card that the table picked for the player leaves the question as it was. */
  readonly prompt = computed(() => {
    const { picks, hint, standing, fittings } = this.gesture;
    if (standing.value) return t().table.turnAndConfirm;
    if (fittings.value.length && picks.value.length === 1) return this.scene.prompt;
    return (picks.value[0] !== this.cardToPlace()[0] && hint.value) || this.scene.prompt;
  });

  /** Unlocking a berth asks again, as a card does. */
  private isCard(id: string): boolean {
    if (this.berths.value.has(id)) return this.gesture.starts.value.has(id);
    const card = this.cards.value.get(id);
    return card !== undefined && (this.goods.value.has(id) || !card.sockets?.length);
  }

  /** An offer to place on the board begins with its first card in hand, which saves a click. */
  private cardToPlace(): string[] {
    const offer = this.scene.zones.find((zone) => zone.layout === "offer" && !this.isGallery(zone));
    const card = offer?.cards?.find(({ id }) => this.gesture.starts.value.has(id));
    return card ? [card.id] : [];
  }
}

export const TableContext = createContext<Table | null>(null);

export const useTable = () => useContext(TableContext) as Table;
