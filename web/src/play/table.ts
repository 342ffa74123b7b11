/** All that the components of an open table share. */

import { batch, computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Piece, Scene, Shape, TableState, Zone } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { Camera } from "../board/camera.ts";
import { standsOf } from "../board/crowd.ts";
import { type Layout, layOut } from "../board/geometry.ts";
import { t } from "../i18n/language.ts";
import { isUnfinished, uprightShape, uprightTray } from "../trays/squares.ts";
import { Bench } from "./bench.ts";
import type { Connection } from "./connection.ts";
import { Gesture } from "./gesture.ts";
import { Muster } from "./muster.ts";
import { withHandsDown } from "./onlookers.ts";
import { choicesOf, hasParty, present, without } from "./party.ts";
import { cardsIn } from "./zones.ts";

const NO_ACTIONS: Action[] = [];

export class Table {
  readonly camera: Camera = new Camera(() => this.layout.value.box);
  readonly bench: Bench = new Bench(this);
  readonly muster: Muster = new Muster(this);
  readonly gesture: Gesture = new Gesture({
    actions: () => this.actions.value,
    isCard: (id) => this.cards.value.has(id) && !this.cards.value.get(id)?.sockets?.length,
    isOwn: (id) => this.piece(id)?.seat === this.state.seat,
    merit: (action) => this.traysReached(action),
    play: (action) => this.play(action),
  });

  /** The connection must have received a state. */
  constructor(readonly connection: Connection) {}

  get state(): TableState {
    return this.connection.playback.state.value as TableState;
  }

  get scene(): Scene {
    return this.shown.value;
  }

  private readonly shown = computed(() =>
    this.connection.onlookers.veiled.value ? withHandsDown(this.state.scene) : this.state.scene,
  );

  /** The fight on screen: a moment of its playback, or else where it stands. */
  readonly clash = computed(() => {
    const moment = this.connection.playback.fight.moment.value;
    return moment === undefined ? this.scene.clash : moment;
  });

  /** The story, while it is in front of the board. */
  readonly told = computed(() =>
    this.scene.story?.told && !this.clash.value ? this.scene.story : undefined,
  );

  /** A game with a market keeps its cards beside the board, and not in the dock. */
  readonly hasDesk = computed(() =>
    this.scene.zones.some(({ layout }) => layout === "market" || layout === "sheet"),
  );

  readonly actions = computed(() => (this.connection.settled.value ? this.scene.actions : NO_ACTIONS));

  /** Changes only with the ground itself, which spares redrawing the landscape on every move. */
  private readonly ground = computed(() =>
    JSON.stringify(
      this.scene.boards.map(({ id, shape, cells, roads }) => ({
        id,
        shape,
        cells: cells.map(({ seat: _, ...cell }) => cell),
        roads,
      })),
    ),
  );

  readonly art = computed(() => artOf(this.scene.game));

  readonly bareBoards = computed<Scene["boards"]>(() => JSON.parse(this.ground.value));

  /** Beside a desk the stage is nearly square, and the board would turn whenever the desk grew. */
  readonly layout = computed<Layout>(() =>
    layOut(this.bareBoards.value, this.camera.upright.value && !this.hasDesk.value),
  );

  readonly cards = computed(() => new Map(this.scene.zones.flatMap(cardsIn).map((card) => [card.id, card])));

  readonly features = computed(() => this.scene.boards.flatMap(({ features = [] }) => features));

  readonly edges = computed(() => this.scene.boards.flatMap(({ edges = [] }) => edges));

  /** The trays, as they lie on this screen. A piece that a cue has moved is no longer on its tray. */
  readonly trays = computed(() => {
    const { displaced: moved, arrived } = this.connection.playback;
    const displaced = moved.value;
    return this.placed([...this.scene.boards.flatMap(({ trays = [] }) => trays), ...arrived.value])
      .map((tray) => ({ ...tray, tiles: tray.tiles?.filter(({ piece = "" }) => !(piece in displaced)) }))
      .map((tray) => (this.layout.value.turned ? uprightTray(tray) : tray));
  });

  readonly pieces = computed(() => {
    const riders = this.trays.value.flatMap(({ tiles = [] }) => tiles.map(({ piece }) => piece));
    const pieces = this.placed(this.scene.boards.flatMap(({ pieces = [] }) => pieces)).flatMap((piece) =>
      this.leftBehind(piece),
    );
    return pieces.map((piece) => (riders.includes(piece.id) ? piece : { ...piece, on_tray: "" }));
  });

  readonly stands = computed(() =>
    standsOf(
      this.pieces.value,
      this.trays.value.map(({ cell }) => cell),
      this.features.value.flatMap(({ cells, token }) => (token ? [] : cells)),
      this.layout.value,
    ),
  );

  /** Where the cues played so far have left things. */
  private placed<Thing extends { id: string; cell: string }>(things: Thing[]): Thing[] {
    const displaced = this.connection.playback.displaced.value;
    return things
      .filter(({ id }) => displaced[id] !== null)
      .map((thing) => ({ ...thing, cell: displaced[thing.id] ?? thing.cell }));
  }

  /** What the marches played so far have left of an army. */
  private leftBehind(piece: Piece): Piece[] {
    const marches = this.connection.playback.marches.value.filter(({ cue }) => cue.piece === piece.id);
    if (!marches.length) return [piece];
    const squads = present(
      marches.reduce((left, { cue }) => without(left, cue.squads ?? []), piece.squads ?? []),
    );
    return squads.length ? [{ ...piece, squads }] : [];
  }

  tray(id: string | undefined) {
    return this.trays.value.find((tray) => tray.id === id);
  }

  piece(id: string | undefined) {
    return this.pieces.value.find((piece) => piece.id === id);
  }

  /** The place of a piece, a tray or a cell. */
  spot(id = "") {
    return this.layout.value.spots.get((this.piece(id) ?? this.tray(id))?.cell ?? id);
  }

  /** The cells that a thing crosses between these stops: a tray keeps to the roads. */
  wayOf(id: string, stops: string[] = []): string[] {
    if (!this.tray(id)) return stops;
    const roads = this.bareBoards.value.flatMap(({ roads = [] }) => roads.map(({ cells }) => cells));
    return stops.flatMap((to, index) => {
      const from = stops[index - 1] ?? "";
      const road = roads.find((cells) => cells.includes(from) && cells.indexOf(from) < cells.indexOf(to));
      return road?.slice(road.indexOf(from) + 1, road.indexOf(to) + 1) ?? to;
    });
  }

  /** What a card, a piece, a tray, a seat or a cell is called. */
  nameOf(id: string): string | undefined {
    const face = (this.cards.value.get(id) ?? this.piece(id) ?? this.tray(id))?.face;
    const seat = this.state.seats[this.scene.panels.find((panel) => panel.id === id)?.seat ?? -1];
    return (
      face?.title ??
      (seat ?? this.bareBoards.value.flatMap(({ cells }) => cells).find((cell) => cell.id === id))?.name
    );
  }

  traysReached({ cover = [] }: Action): number {
    return this.trays.value.filter((tray) => cover.includes(tray.cell) && isUnfinished(tray)).length;
  }

  /** A facing, in quarter turns clockwise from the top of the screen. */
  onScreen(facing: number): number {
    return this.layout.value.turned ? facing - 1 : facing;
  }

  /** Shapes as they would lie on the trays of this screen. */
  lying(shapes: Shape[] = []): Shape[] {
    return this.layout.value.turned ? shapes.map(uprightShape) : shapes;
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
      this.connection.play(
        hasParty(action) ? choicesOf(action, this.muster.groupFor(action)) : action.choices,
      );
      this.gesture.reset();
      this.bench.clear();
    });
  }

  /** Carries the gesture from scene to scene, since team-mates move meanwhile. Returns the way to stop. */
  followDecisions(): () => void {
    return this.actions.subscribe((actions) => {
      if (actions === NO_ACTIONS) return;
      this.gesture.prune();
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

  /** An offer to place on the board begins with its first card in hand, which saves a click. */
  private cardToPlace(): string[] {
    const offer = this.scene.zones.find((zone) => zone.layout === "offer" && !this.isGallery(zone));
    const card = offer?.cards?.find(({ id }) => this.gesture.starts.value.has(id));
    return card ? [card.id] : [];
  }
}

export const TableContext = createContext<Table | null>(null);

export const useTable = () => useContext(TableContext) as Table;
