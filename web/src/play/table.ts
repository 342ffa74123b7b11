/** All that the components of an open table share. */

import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Scene, TableState, Zone } from "../api/types.ts";
import { Camera } from "../board/camera.ts";
import { type Layout, layOut } from "../board/geometry.ts";
import type { Connection } from "./connection.ts";
import { Gesture } from "./gesture.ts";

const NO_ACTIONS: Action[] = [];

export class Table {
  readonly camera: Camera = new Camera(() => this.layout.value.box);
  readonly gesture = new Gesture({
    actions: () => this.actions.value,
    isCard: (id) => this.cards.value.has(id),
    play: (action) => this.play(action),
  });

  /** The connection must have received a state. */
  constructor(readonly connection: Connection) {}

  get state(): TableState {
    return this.connection.playback.state.value as TableState;
  }

  get scene(): Scene {
    return this.state.scene;
  }

  readonly actions = computed(() => (this.connection.settled.value ? this.scene.actions : NO_ACTIONS));

  /** Changes only with the ground itself, which spares redrawing the landscape on every move. */
  private readonly ground = computed(() =>
    JSON.stringify(this.scene.boards.map(({ id, shape, cells }) => ({ id, shape, cells }))),
  );

  readonly bareBoards = computed<Scene["boards"]>(() => JSON.parse(this.ground.value));

  readonly layout = computed<Layout>(() => layOut(this.bareBoards.value, this.camera.upright.value));

  readonly cards = computed(
    () =>
      new Map(this.scene.zones.flatMap(({ cards = [] }) => cards.map((card) => [card.id, card] as const))),
  );

  readonly features = computed(() => this.scene.boards.flatMap(({ features = [] }) => features));

  /** The pieces, where the cues played so far have left them. */
  readonly pieces = computed(() => {
    const displaced = this.connection.playback.displaced.value;
    return this.scene.boards
      .flatMap(({ pieces = [] }) => pieces)
      .filter(({ id }) => displaced[id] !== null)
      .map((piece) => ({ ...piece, cell: displaced[piece.id] ?? piece.cell }));
  });

  piece(id: string | undefined) {
    return this.pieces.value.find((piece) => piece.id === id);
  }

  /** The place of a piece or a cell. */
  spot(id = "") {
    return this.layout.value.spots.get(this.piece(id)?.cell ?? id);
  }

  /** Whether an offer's cards are chosen outright, rather than then placed on the board. */
  isGallery({ layout, cards = [] }: Zone): boolean {
    const chosen = ({ picks }: Action) => picks?.length === 1 && cards.some(({ id }) => id === picks[0]);
    return layout === "offer" && this.scene.actions.some(chosen);
  }

  play(action: Action): void {
    this.connection.play(action.choices);
  }

  /** Starts a new gesture for each decision. Returns the way to stop. */
  followDecisions(): () => void {
    const decision = computed(() => this.connection.settled.value && this.state.decision?.id);
    return decision.subscribe(() => this.gesture.reset(this.cardToPlace()));
  }

  /** What is wanted now. A card that the table picked for the player leaves the question as it was. */
  readonly prompt = computed(() => {
    const { picks, hint } = this.gesture;
    return (picks.value[0] !== this.cardToPlace()[0] && hint.value) || this.scene.prompt;
  });

  /** An offer to place on the board begins with its first card in hand, which saves a click. */
  private cardToPlace(): string[] {
    const tray = this.scene.zones.find((zone) => zone.layout === "offer" && !this.isGallery(zone));
    const card = tray?.cards?.find(({ id }) => this.gesture.starts.value.has(id));
    return card ? [card.id] : [];
  }
}

export const TableContext = createContext<Table | null>(null);

export const useTable = () => useContext(TableContext) as Table;
