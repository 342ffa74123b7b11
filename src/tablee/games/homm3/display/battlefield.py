"""The board, the units on it and their order of play."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from tablee.games.homm3.display.faces.obstacles import fire_wall_face, obstacle_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.fortifications import fortifications, is_walled, town_cells
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids, cells_within, piece_id
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import GRID, ZONES, fire_walls, on_board
from tablee.games.homm3.rules.combat import yet_to_act
from tablee.games.homm3.rules.initiative import order_of_play
from tablee.games.homm3.rules.movement import reach
from tablee.games.homm3.rules.units import abilities, archery, health, initiative, side, side_name
from tablee.games.homm3.rules.walls import is_sheltered
from tablee.games.homm3.state import Heroes, Ongoing, Unit, UnitId
from tablee.kit.bits import members
from tablee.kit.memory import remembered
from tablee.kit.scene import Board, Cell, Face, Feature, Gauge, Note, Piece, Slot, Stat, Tone, Track
from tablee.kit.words import Words, signed


def board(game: Heroes, words: Words) -> Board:
    features = [
        Feature(f"obstacle{place}", cell_ids(obstacle.hexes), obstacle_face(game.pack, words, obstacle.token))
        for place, obstacle in enumerate(game.obstacles)
        if obstacle.token in game.pack.obstacles
    ]
    cells = field_cells(tuple(player.zone for player in game.players))
    if is_walled(game):
        features += fortifications(game, words)
        cells = town_cells(game, cells)
    features += [_fire_wall(words, wall) for wall in fire_walls(game)]
    pieces = tuple(_piece(game, words, unit) for unit in on_board(game))
    return Board("battlefield", "hex", cells, tuple(features), pieces)


def order_track(game: Heroes, words: Words) -> Track:
    active = game.turn.unit if game.turn else None
    done = sorted((unit for unit in on_board(game) if unit.acted), key=lambda unit: -initiative(game, unit))
    now = [unit for unit in on_board(game) if unit.id == active]
    order = game.order
    if order.tie is not None and not game.turn:
        # A side is picking among its tied units, and the order has moved past it already.
        order = replace(order, next_in_tie=1 - order.next_in_tie)
    to_come = order_of_play(order, [each for each in yet_to_act(game) if each.unit != active])
    slots = (
        _slot(game.pack, words, unit.id, unit.card, initiative(game, unit), unit.id == active, unit.acted)
        for unit in (*done, *now, *(game.units[each.unit] for each in to_come))
    )
    return Track("order", words("scene.order"), tuple(slots), "H-88")


@remembered
def _slot(
    pack: Pack, words: Words, unit: UnitId, card: str, speed: int, is_active: bool, acted: bool
) -> Slot:
    label = words("scene.slot", unit=card, n=speed)
    return Slot(piece_id(unit), str(speed), label, "now" if is_active else "done" if acted else "next")


@cache
def field_cells(zone_by_seat: tuple[str, ...]) -> tuple[Cell, ...]:
    cells = []
    for hex in members(GRID.all):
        name = GRID.names[hex]
        zone = next((zone for zone, hexes in ZONES.items() if hexes >> hex & 1), None)
        seat = next((seat for seat, own in enumerate(zone_by_seat) if own == zone), None)
        x, y = GRID.centre(hex)
        cells.append(Cell(name, name, x, round(y, 3), "zone" if zone else "grass", seat))
    return tuple(cells)


def _fire_wall(words: Words, wall: Ongoing) -> Feature:
    face = fire_wall_face(words)
    burns = Stat(icon("sign", "damage"), words("scene.burns"), str(wall.amount), rule="H-85")
    return Feature(f"fire{wall.hex}", cell_ids([wall.hex]), replace(face, stats=(burns,)))


def _piece(game: Heroes, words: Words, unit: Unit) -> Piece:
    most = health(game, unit)
    face = _live_face(game, words, unit, most)
    return Piece(
        id=piece_id(unit.id),
        cell=GRID.names[unit.hex],
        seat=unit.seat,
        face=face,
        rank=game.pack.units[unit.card].tier,
        layers=1 + (unit.side == "pack") + len(unit.cloaks),
        health=_gauge(game.pack, words, most - unit.damage, most),
        stats=face.stats[:2],
        marks=tuple(_marks(game, words, unit)),
        active=game.turn is not None and game.turn.unit == unit.id,
        spent=unit.acted,
        reach=cells_within(reach(game, unit)),
    )


@remembered
def _gauge(pack: Pack, words: Words, left: int, most: int) -> Gauge:
    return Gauge(left, most, words("scene.health", left=left, most=most))


def _live_face(game: Heroes, words: Words, unit: Unit, most: int) -> Face:
    """The printed side, with its figures and abilities as they stand."""
    face = unit_face(game.pack, words, unit.card, side_name(game, unit), way_of(game))
    printed, speed = side(game, unit), initiative(game, unit)
    if unit.damage or most != printed.health or speed != printed.initiative:
        attack, defense, health_stat, initiative_stat = face.stats
        left = f"{most - unit.damage}/{most}" if unit.damage else str(most)
        stats = (
            attack,
            defense,
            replace(health_stat, value=left, tone=_tone(-unit.damage or most - printed.health)),
            replace(initiative_stat, value=str(speed), tone=_tone(speed - printed.initiative)),
        )
        face = replace(face, stats=stats)
    if face.notes and not abilities(game, unit):
        muted = (replace(note, muted=True) for note in face.notes)
        face = replace(face, notes=(*muted, Note(words("mark.disrupt.note"))))
    return face


def _marks(game: Heroes, words: Words, unit: Unit) -> Iterator[Stat]:
    if unit.defending:
        yield Stat(icon("sign", "defend"), words("mark.defending"), tone="good", rule="H-22")
    if is_sheltered(game, unit):
        yield Stat(
            icon("sign", "cover"),
            words("mark.sheltered", n=game.pack.figures.cover),
            tone="good",
            rule="H-104",
        )
    if unit.paralysed:
        yield Stat(icon("sign", "paralysis"), words("mark.paralysed"), tone="bad", rule="H-30")
    if unit.poison:
        yield Stat(icon("sign", "poison"), words("mark.poisoned"), str(unit.poison), "bad", "H-23")
    if game.turn and game.turn.unit == unit.id and game.turn.rooted:
        yield Stat(icon("sign", "rooted"), words("mark.rooted"), tone="bad", rule="H-18")
    if unit.retaliated and "unlimited_retaliation" not in abilities(game, unit):
        yield Stat(icon("sign", "retaliated"), words("mark.retaliated"), rule="H-25")
    if unit.guardian_spent and "guardian" in abilities(game, unit):
        yield Stat(icon("ability", "guardian"), words("mark.guardian_spent"), rule="H-31")
    if unit.prayer:
        yield Stat(icon("card", "prayer"), words("mark.prayer"), signed(unit.prayer), "good", "H-29")
    for effect in [each for each in game.ongoing if each.unit == unit.id] + archery(game, unit):
        figure = effect.amount or effect.initiative
        label = words(f"mark.{effect.kind}", card=effect.card, n=figure)
        tone = _tone(-1 if effect.kind == "disrupt" else figure or 1)
        yield Stat(
            icon("card", effect.card, game.pack), label, signed(figure) if figure else "", tone, "H-10"
        )


def _tone(change: int) -> Tone:
    return "good" if change > 0 else "bad" if change < 0 else "plain"
