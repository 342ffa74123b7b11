"""The page of a combat."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.combat.attacks import attack_buttons, other_buttons, possible_targets
from tablee.games.homm3.companion.combat.ending import conclude, give_up, retreat
from tablee.games.homm3.companion.combat.neutrals import find_target, preference_remark
from tablee.games.homm3.companion.combat.order import (
    activate,
    active_unit,
    defend,
    due_units,
    end_round,
    finish,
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
from tablee.games.homm3.companion.setup.obstacles import board_tab
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.board import TOWER, is_over, on_board
from tablee.games.homm3.rules.escape import RANSOM, faces_azure
from tablee.games.homm3.rules.units import abilities, army_abilities, initiative, side
from tablee.games.homm3.scenarios.duel import CARDS_PER_ROUND, Duel
from tablee.games.homm3.state import DEFENDER, NEUTRAL, OFF_BOARD, SEATS, Heroes, Unit
from tablee.kit.companion import Block, Button, Field, Item, Page, Remark, Row, Tab, quoted, text
from tablee.kit.words import Words


def combat_page(book: Book, seats: list[int]) -> Page:
    table = book.table
    status = text("keep.status.combat", n=table.round, holder=quoted(side_title(book, token_holder(table))))
    tabs = [
        Tab(text("keep.tab.combat"), sign("melee"), list(_blocks(book))),
        Tab(text("keep.tab.heroes"), sign("level"), [combat_hero_block(book, seat) for seat in seats]),
        board_tab(book),
    ]
    return Page(status, tabs, next=list(_next(book)), alerts=[*_alerts(table), *morale_alerts(book)])


def _next(book: Book) -> Iterator[Button]:
    table, unit = book.table, active_unit(book.table)
    if is_over(table):
        yield Button(text("keep.end.conclude"), conclude, icon=sign("victory"))
    elif unit:
        args = (table.round, unit.id)
        if _is_neutral(table, unit) and possible_targets(table):
            yield Button(
                about("keep.neutrals.find", unit),
                find_target,
                args,
                icon=sign("army"),
                short=text("keep.neutrals.find.short"),
            )
        yield Button(
            about("keep.order.finish", unit), finish, args, icon=sign("pass"), short=text("keep.order.next")
        )
        if not _is_neutral(table, unit) and unit.hex not in (TOWER, OFF_BOARD):
            yield Button(
                about("keep.order.defend", unit),
                defend,
                args,
                icon=sign("defend"),
                short=text("action.defend"),
            )
    elif due := due_units(table):
        for each in due[:3]:
            yield Button(
                about("keep.order.activate", each),
                activate,
                (table.round, each.id),
                icon=icon("unit", each.card),
                short=text(f"unit.{each.card}"),
            )
    else:
        yield Button(text("keep.order.end_round", n=table.round), end_round, (table.round,), icon=sign("end"))
        if table.players[DEFENDER].faction == NEUTRAL and not faces_azure(table):
            yield Button(text("action.retreat"), retreat, (table.round,), icon=sign("retreat"))


def _alerts(table: Heroes) -> Iterator[Remark]:
    if is_over(table):
        yield Remark(text("keep.end.due"), "H-49", icon=sign("victory"))
    elif not table.turn and (due := due_units(table)):
        yield Remark(
            text("keep.order.pick", seat=due[0].seat)
            if len(due) > 1 and not _is_neutral(table, due[0])
            else about("keep.order.activate", due[0]),
            "H-19",
        )
    elif not table.turn and isinstance(table.scenario, Duel):
        yield Remark(text("keep.order.round_over.duel", n=CARDS_PER_ROUND), "H-89", icon=sign("deck"))
    elif not table.turn:
        yield Remark(text("keep.order.round_over"), "H-91", icon=sign("spell"))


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
    if _is_neutral(table, unit) and possible_targets(table):
        yield preference_remark(book, unit)
    yield from other_buttons(table, unit)


def _ability(table: Heroes, unit: Unit, place: int, name: str) -> Remark:
    def wording(words: Words) -> str:
        note = face(table, words, unit).notes[place]
        return words("phrase.titled", title=note.title, text=note.text)

    return Remark(wording, "H-18", icon=icon("ability", name))


def _corrections(book: Book) -> Iterator[Item]:
    table, unit = book.table, active_unit(book.table)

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
    if unit and table.scenario.may_surrender(unit.seat):
        yield Button(
            text("keep.end.surrender", seat=unit.seat, n=RANSOM),
            give_up,
            (unit.seat,),
            icon=sign("surrender"),
        )


def _is_neutral(table: Heroes, unit: Unit) -> bool:
    return table.players[unit.seat].faction == NEUTRAL
