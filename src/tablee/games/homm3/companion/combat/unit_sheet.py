"""A unit's row: its figures and marks at a glance, and every one of them to correct."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.props import SOMEWHERE
from tablee.games.homm3.companion.combat.plays import end_button
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import TOWER, on_board
from tablee.games.homm3.rules.damage import Wound
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.rules.units import abilities, health, initiative, side, side_name
from tablee.games.homm3.state import OFF_BOARD, Heroes, Ongoing, Unit
from tablee.kit.companion import Badge, Button, Card, Field, Item, Remark, Row, text
from tablee.kit.scene import Face
from tablee.kit.words import Words

RowState = Literal["", "now", "done"]
_MARKS = {
    "defending": ("defend", "H-22"),
    "paralysed": ("paralysis", "H-30"),
    "retaliated": ("retaliated", "H-25"),
}


def face(table: Heroes, words: Words, unit: Unit) -> Face:
    return unit_face(table.pack, words, unit.card, side_name(table, unit), way_of(table))


def unit_row(
    book: Book,
    unit: Unit,
    badges: Sequence[Badge],
    buttons: Sequence[Button],
    items: Sequence[Item],
    state: RowState = "",
) -> Row:
    table = book.table
    sides = {name: text(f"side.{name}") for name in table.pack.units[unit.card].sides}
    flip = [Field(text("keep.unit.side"), unit, "side", options=sides, icon=sign("flip"), then=settle)]
    return Row(
        text(f"unit.{unit.card}"),
        subtitle="" if unit.card == ARROW_TOWER else text(f"side.{side_name(table, unit)}"),
        icon=icon("unit", unit.card, book.pack),
        seat=book.player_at(unit.seat),
        state=state,
        badges=badges,
        buttons=buttons,
        items=[*items, *flip * (len(sides) > 1), Card(lambda words: face(table, words, unit))],
    )


def combat_badges(table: Heroes, unit: Unit) -> Iterator[Badge]:
    if unit.hex == OFF_BOARD:
        return
    most = health(table, unit)
    yield Badge(text("stat.initiative"), str(initiative(table, unit)), sign("initiative"))
    yield Badge(
        text("stat.health"), f"{most - unit.damage}/{most}", sign("health"), "bad" if unit.damage else "plain"
    )
    for mark, (picture, _) in _MARKS.items():
        if getattr(unit, mark):
            yield Badge(text(f"keep.unit.{mark}"), icon=sign(picture))
    if unit.poison:
        yield Badge(text("keep.unit.poison"), str(unit.poison), sign("poison"), "bad")
    for effect in table.ongoing:
        if effect.unit == unit.id:
            yield Badge(text(f"card.{effect.card}"), icon=icon("card", effect.card, table.pack))


def attack_badge(table: Heroes, unit: Unit) -> Badge:
    return Badge(text("stat.attack"), str(side(table, unit).attack), sign("attack"))


def combat_fields(table: Heroes, unit: Unit) -> Iterator[Item]:
    if unit.hex != OFF_BOARD:
        yield Field(text("keep.unit.damage"), unit, "damage", rule="H-16", icon=sign("damage"), then=settle)
        yield Field(text("keep.unit.acted"), unit, "acted", icon=sign("end"))
        for mark, (picture, rule) in _MARKS.items():
            yield Field(text(f"keep.unit.{mark}"), unit, mark, rule=rule, icon=sign(picture))
        yield Field(text("keep.unit.poison"), unit, "poison", rule="H-18", icon=sign("poison"))
        if unit.prayer:
            yield Field(text("card.prayer"), unit, "prayer", rule="H-12", icon=sign("initiative"))
        if unit.guardian_spent or "guardian" in abilities(table, unit):
            yield Field(text("mark.guardian_spent"), unit, "guardian_spent")
        for effect in table.ongoing:
            yield from lasting_card(table.pack, effect) if effect.unit == unit.id else ()
    is_gone = unit.hex == OFF_BOARD
    yield Derived(
        text("keep.unit.destroyed"),
        unit,
        "destroyed",
        value=is_gone,
        put=lambda now: _remove(table, unit, now),
        icon=sign("removed"),
    )


def lasting_card(pack: Pack, effect: Ongoing) -> Iterator[Item]:
    ends = "keep.card.lasts_round" if effect.last_round else "keep.card.lasts"
    yield Remark(
        text(ends, card=effect.card, n=effect.last_round or 0), "H-10", icon=icon("card", effect.card, pack)
    )
    for name in ("initiative", "amount"):
        if getattr(effect, name):
            label = text(f"keep.card.change.{name}", card=effect.card)
            yield Field(label, effect, name, least=None, then=settle)
    yield end_button(pack, effect)


def _remove(table: Heroes, unit: Unit, is_gone: bool) -> None:
    if is_gone:
        unit.hex = OFF_BOARD
        table.ongoing[:] = [effect for effect in table.ongoing if effect.unit != unit.id]
    elif unit.hex == OFF_BOARD:
        unit.hex, unit.damage, unit.in_reserve = TOWER if unit.card == ARROW_TOWER else SOMEWHERE, 0, False


@chore
def settle(clerk: Clerk) -> None:
    """After a correction, a side whose damage has reached its health falls."""
    clerk.run(*(Wound(unit.id, 0) for unit in on_board(clerk.table)))
