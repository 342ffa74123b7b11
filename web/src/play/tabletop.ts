/** What lies on the table and where: the scene, as this screen and the cues played so far show it. */

import { computed, signal } from "@preact/signals";
import type { Piece, Scene, Shape, TableState } from "../api/types.ts";
import { artOf } from "../art/art.ts";
import { type Camera, FittedCamera } from "../board/camera.ts";
import { standsOf } from "../board/crowd.ts";
import { boxOf, CELL, grown, type Layout, layOut, spotsOf } from "../board/geometry.ts";
import { RovingCamera } from "../board/roving.ts";
import { uprightShape, uprightTray } from "../trays/squares.ts";
import { struck } from "./blows.ts";
import type { Connection } from "./connection.ts";
import { withLand } from "./land.ts";
import { withHandsDown } from "./onlookers.ts";
import { present, without } from "./party.ts";
import { berthsOf, cardsIn, goodsOf, grows, hasDesk, hasHeroes, lotsOf } from "./zones.ts";

const byId = <Thing extends { id: string }>(things: Thing[]) =>
  new Map(things.map((thing) => [thing.id, thing]));

export class Tabletop {
  private readonly fitted: Camera = new FittedCamera(() => this.layout.value.box);
  readonly roving: RovingCamera = new RovingCamera(() => this.land.value);
  /** The board whose tab the player opened, and the one that was first then. */
  private readonly tab = signal<{ board: string; first?: string } | null>(null);

  /** The connection must have received a state. */
  constructor(readonly connection: Connection) {}

  get state(): TableState {
    return this.connection.playback.state.value as TableState;
  }

  get scene(): Scene {
    return this.shown.value;
  }

  get camera(): Camera {
    return this.grows.value ? this.roving : this.fitted;
  }

  private readonly grows = computed(() => grows(this.scene));

  private readonly shown = computed(() =>
    this.connection.seating.onlookers.veiled.value ? withHandsDown(this.state.scene) : this.state.scene,
  );

  readonly hasDesk = computed(() => hasDesk(this.scene));

  readonly hasHeroes = computed(() => hasHeroes(this.scene));

  /** The boards in sight, with the land that cues have revealed. */
  readonly boards = computed(() => {
    const [{ boards }, tab] = [this.scene, this.tab.value];
    const { cells = [], boards: coming } = this.connection.playback.cues.revealed.value ?? {};
    const open = boards.find(({ id }) => id === tab?.board && boards[0]?.id === tab.first) ?? boards[0];
    return (open?.title ? [open] : boards).map((board) =>
      withLand(
        board,
        coming?.find(({ id }) => id === board.id),
        cells,
      ),
    );
  });

  /** The bounds of the revealed land, with a little of the fog round it. */
  private readonly land = computed(() => {
    const known = this.bareBoards.value.flatMap(({ cells }) =>
      cells.flatMap(({ id, hidden }) => (hidden ? [] : id)),
    );
    const spots = spotsOf(this.layout.value, known);
    return spots.length ? grown(boxOf(spots), CELL) : this.layout.value.box;
  });

  /** Changes only with the ground itself, which spares redrawing the landscape on every move. */
  private readonly ground = computed(() =>
    JSON.stringify(
      this.boards.value.map(({ id, shape, cells, roads, grows }) => ({
        id,
        shape,
        grows,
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

  readonly goods = computed(() => byId(goodsOf(this.scene)));

  readonly cards = computed(() =>
    byId([...this.scene.zones.flatMap(cardsIn), ...this.goods.value.values(), ...lotsOf(this.scene)]),
  );

  readonly berths = computed(() => byId(this.scene.inventories?.flatMap(berthsOf) ?? []));

  readonly features = computed(() => this.boards.value.flatMap(({ features = [] }) => features));

  readonly edges = computed(() => this.scene.boards.flatMap(({ edges = [] }) => edges));

  /** The trays, as they lie on this screen. A piece that a cue has moved is no longer on its tray. */
  readonly trays = computed(() => {
    const { displaced: moved, arrived } = this.connection.playback.cues;
    const displaced = moved.value;
    return this.placed([...this.scene.boards.flatMap(({ trays = [] }) => trays), ...arrived.value])
      .map((tray) => ({ ...tray, tiles: tray.tiles?.filter(({ piece = "" }) => !(piece in displaced)) }))
      .map((tray) => (this.layout.value.turned ? uprightTray(tray) : tray));
  });

  readonly pieces = computed(() => {
    const blows = this.connection.playback.cues.blows.value;
    const riders = this.trays.value.flatMap(({ tiles = [] }) => tiles.map(({ piece }) => piece));
    const pieces = this.placed(this.boards.value.flatMap(({ pieces = [] }) => pieces)).flatMap((piece) =>
      this.leftBehind(blows.reduce(struck, piece)),
    );
    return pieces.map((piece) => (riders.includes(piece.id) ? piece : { ...piece, on_tray: "" }));
  });

  readonly stands = computed(() =>
    standsOf(
      this.pieces.value,
      this.trays.value.map(({ cell }) => cell),
      this.features.value.flatMap(({ cells, token }) => (token ? [] : cells)),
      this.layout.value,
      this.camera.isFar.value,
    ),
  );

  /** Where the cues played so far have left things. */
  private placed<Thing extends { id: string; cell: string }>(things: Thing[]): Thing[] {
    const displaced = this.connection.playback.cues.displaced.value;
    return things
      .filter(({ id }) => displaced[id] !== null)
      .map((thing) => ({ ...thing, cell: displaced[thing.id] ?? thing.cell }));
  }

  /** What the marches played so far have left of an army. */
  private leftBehind(piece: Piece): Piece[] {
    const marches = this.connection.playback.cues.marches.value.filter(({ cue }) => cue.piece === piece.id);
    if (!marches.length) return [piece];
    const squads = present(
      marches.reduce((left, { cue }) => without(left, cue.squads ?? []), piece.squads ?? []),
    );
    return squads.length ? [{ ...piece, squads }] : [];
  }

  /** Opens a board's tab, until play moves to another board. */
  turnTo(board: string): void {
    this.tab.value = { board, first: this.scene.boards[0]?.id };
  }

  /** That of a seat, or of a side that the table runs. */
  sideName(seat: number | null): string {
    const panel = this.scene.panels.find((panel) => panel.seat === seat);
    return this.state.seats[seat ?? -1]?.name ?? panel?.name ?? "";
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

  /** A facing, in quarter turns clockwise from the top of the screen. */
  onScreen(facing: number): number {
    return this.layout.value.turned ? facing - 1 : facing;
  }

  /** Shapes as they would lie on the trays of this screen. */
  lying(shapes: Shape[] = []): Shape[] {
    return this.layout.value.turned ? shapes.map(uprightShape) : shapes;
  }
}
