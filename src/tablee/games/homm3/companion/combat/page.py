"""The page of a combat."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.combat.attacks import attack_buttons, other_buttons, possible_targets
from tablee.games.homm3.companion.combat.due import alerts, next_buttons
from tablee.games.homm3.companion.combat.ending import give_up
from tablee.games.homm3.companion.combat.neutrals import is_neutral, preference_remark
from tablee.games.homm3.companion.combat.order import (
    activate,
    active_unit,
    still_to_act,
    token_holder,
)
from tablee.games.homm3.companion.combat.plays import play_on
from tablee.games.homm3.companion.combat.unit_sheet import (
    RowState,
    combat_badges,
    combat_fields,
    face,
    unit_row,
)
from tablee.games.homm3.companion.heroes import combat_hero_block
from tablee.games.homm3.companion.morale import morale_alerts
from tablee.games.homm3.companion.naming import about, side_title, sign
from tablee.games.homm3.companion.setup.armies import add_button
from tablee.games.homm3.companion.setup.obstacles import board_tab
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.board import TOWER, is_over, on_board
from tablee.games.homm3.rules.escape import RANSOM
from tablee.games.homm3.rules.units import abilities, army_abilities, initiative, side
from tablee.games.homm3.state import OFF_BOARD, SEATS, Heroes, Unit
from tablee.kit.companion import Block, Button, Field, Item, Page, Remark, Row, Tab, quoted, text
from tablee.kit.words import Words

_RULINGS = {"activation": "H-23", "attack": "H-26", "morale": "H-57", "ties": "H-88"}


def combat_page(book: Book, seats: list[int]) -> Page:
    table = book.table
    status = text("keep.status.combat", n=table.round, holder=quoted(side_title(book, token_holder(table))))
    tabs = [
        Tab(text("keep.tab.combat"), sign("melee"), list(_blocks(book))),
        Tab(
            text("keep.tab.heroes"),
            sign("level"),
            [combat_hero_block(book, seat, [add_button(seat), *_surrender(table, seat)]) for seat in seats],
        ),
        board_tab(book),
    ]
    return Page(status, tabs, next=list(next_buttons(book)), alerts=[*alerts(table), *morale_alerts(book)])


def _blocks(book: Book) -> Iterator[Block]:
    table, active = book.table, active_unit(book.table)
    if active and not is_over(table):
        yield Block("", [_row(book, active), *_reminders(book, active)])
    targets = possible_targets(table)
    waiting = [unit for unit in still_to_act(table) if unit is not active or is_over(table)]
    acted = [unit for unit in on_board(table) if unit.acted and unit is not active]
    # Those that can be attacked stay within the thumb's reach, although they have acted.
    acted.sort(key=lambda unit: (unit not in targets, -initiative(table, unit)))
    fallen = [unit for unit in table.units if unit.hex == OFF_BOARD and unit is not active]
    for title, units in (
        ("scene.order", waiting),
        ("keep.order.acted", acted),
        ("keep.order.fallen", fallen),
    ):
        if units:
            yield Block(text(title), [_row(book, unit) for unit in units], folded=units is fallen)
    yield Block(text("keep.corrections"), list(_corrections(book)), folded=True)
    rulings = [Remark(text(f"keep.rulings.{subject}"), rule) for subject, rule in _RULINGS.items()]
    yield Block(text("keep.rulings"), rulings, folded=True)


def _row(book: Book, unit: Unit) -> Row:
    table, is_active = book.table, unit is active_unit(book.table)
    buttons, items = attack_buttons(table, unit), list(combat_fields(table, unit))
    if unit.hex != OFF_BOARD:
        label = about("keep.card.on", unit)
        buttons.append(Button(label, play_on, (unit.id,), icon=sign("spell"), short=text("keep.card.short")))
        if not (is_active or unit.acted):
            items.append(
                Button(
                    about("keep.order.activate", unit),
                    activate,
                    (table.round, unit.id),
                    icon=sign("activation"),
                )
            )
    state: RowState = "now" if is_active else "done" if unit.acted or unit.hex == OFF_BOARD else ""
    return unit_row(book, unit, list(combat_badges(table, unit)), buttons, items, state)


def _reminders(book: Book, unit: Unit) -> Iterator[Item]:
    table = book.table
    if unit.hex == OFF_BOARD:
        return
    if unit.hex == TOWER:
        yield Remark(text("face.tower"), "H-102", icon=sign("shoot"))
    else:
        kind = side(table, unit).type
        yield Remark(
            text(f"keep.move.{kind}", n=initiative(table, unit)),
            "H-83" if kind == "ranged" else "H-82",
            icon=sign(kind),
        )
    for place, name in enumerate(abilities(table, unit)):
        yield _ability(table, unit, place, name)
    for enemy, _ in army_abilities(table, 1 - unit.seat, "root"):
        yield Remark(about("keep.move.rooted", enemy), "H-18", icon=sign("rooted"))
    if is_neutral(table, unit) and possible_targets(table):
        yield preference_remark(book, unit)
    yield from other_buttons(table, unit)


def _ability(table: Heroes, unit: Unit, place: int, name: str) -> Remark:
    def wording(words: Words) -> str:
        note = face(table, words, unit).notes[place]
        return words("phrase.titled", title=note.title, text=note.text)

    return Remark(wording, "H-18", icon=icon("ability", name))


def _corrections(book: Book) -> Iterator[Item]:
    table = book.table

    def hand_token(seat: int) -> None:
        table.order = replace(
            table.order, holder=seat if token_holder(table) == table.order.holder else 1 - seat
        )

    yield Field(text("keep.order.round"), table, "round", least=1, rule="H-19")
    sides = {seat: side_title(book, seat) for seat in SEATS}
    yield Derived(
        text("keep.order.token"),
        table,
        "token",
        value=token_holder(table),
        put=hand_token,
        options=sides,
        icon=sign("token"),
    )


def _surrender(table: Heroes, seat: int) -> list[Button]:
    unit, label = active_unit(table), text("keep.end.surrender", seat=seat, n=RANSOM)
    is_open = unit is not None and unit.seat == seat and table.scenario.may_surrender(seat)
    return [Button(label, give_up, (seat,), icon=sign("surrender"))] * is_open
