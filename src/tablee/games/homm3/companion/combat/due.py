"""What a combat waits for: the buttons under the thumb, and the alert above the page."""

from collections.abc import Iterator

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.combat.attacks import (
    pick_target,
    possible_targets,
)
from tablee.games.homm3.companion.combat.ending import conclude, retreat
from tablee.games.homm3.companion.combat.neutrals import find_target, is_neutral
from tablee.games.homm3.companion.combat.order import (
    activate,
    active_unit,
    defend,
    due_units,
    end_round,
    finish,
)
from tablee.games.homm3.companion.naming import about, sign
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.board import TOWER, is_over
from tablee.games.homm3.rules.escape import faces_azure
from tablee.games.homm3.scenarios.duel import CARDS_PER_ROUND, Duel
from tablee.games.homm3.state import DEFENDER, Heroes, Unit
from tablee.kit.companion import Button, Remark, text
from tablee.kit.companion.parts import Chore


def next_buttons(book: Book) -> Iterator[Button]:
    table, unit = book.table, active_unit(book.table)
    if is_over(table):
        yield Button(text("keep.end.conclude"), conclude, icon=sign("victory"))
    elif unit:
        yield from _orders(table, unit)
    elif due := due_units(table):
        for each in due[:3]:
            label, name = about("keep.order.activate", each), text(f"unit.{each.card}")
            yield Button(
                label, activate, (table.round, each.id), icon=icon("unit", each.card, book.pack), short=name
            )
    else:
        yield Button(text("keep.order.end_round", n=table.round), end_round, (table.round,), icon=sign("end"))
        if table.players[DEFENDER].is_neutral and not faces_azure(table):
            yield Button(text("action.retreat"), retreat, (table.round,), icon=sign("retreat"))


def _orders(table: Heroes, unit: Unit) -> Iterator[Button]:
    def order(key: str, chore: Chore) -> Button:
        return Button(about(key, unit), chore, (table.round, unit.id), short=text(f"{key}.short"))

    has_target = bool(possible_targets(table))
    if is_neutral(table, unit) and has_target:
        yield order("keep.neutrals.find", find_target)
    yield order("keep.order.finish", finish)
    if has_target:
        yield order("keep.order.attack", pick_target)
    if has_target and not is_neutral(table, unit) and unit.hex != TOWER:
        yield order("keep.order.defend", defend)


def alerts(table: Heroes) -> Iterator[Remark]:
    if is_over(table):
        yield Remark(text("keep.end.due"), "H-49", icon=sign("victory"))
    elif table.turn:
        return
    elif due := due_units(table):
        if len(due) > 1 and not is_neutral(table, due[0]):
            yield Remark(text("keep.order.pick", seat=due[0].seat), "H-19", icon=sign("initiative"))
    elif isinstance(table.scenario, Duel):
        yield Remark(text("keep.order.round_over.duel", n=CARDS_PER_ROUND), "H-89", icon=sign("deck"))
    else:
        yield Remark(text("keep.order.round_over"), "H-91", icon=sign("spell"))
