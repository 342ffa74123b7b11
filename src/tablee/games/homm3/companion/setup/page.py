"""The page on which the armies gather."""

from collections.abc import Iterator

from tablee.games.homm3.companion.adventure.rounds import begin_adventure
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.combat.order import begin_combat
from tablee.games.homm3.companion.combat.unit_sheet import unit_row
from tablee.games.homm3.companion.diagram import battlefield
from tablee.games.homm3.companion.heroes import combat_details, expert_field, hero_row
from tablee.games.homm3.companion.morale import morale_rows
from tablee.games.homm3.companion.naming import about, side_title, sign
from tablee.games.homm3.companion.setup.armies import (
    add_button,
    choose_hero,
    deal_army,
    draw_army,
    enter_army,
    neutral_tiers,
    remove_button,
)
from tablee.games.homm3.companion.setup.first_player import first_player_field, roll_first_player
from tablee.games.homm3.companion.setup.obstacles import board_tab
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.aftermath import wins_unfought
from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.rules.deployment import fielded, formation
from tablee.games.homm3.rules.units import initiative
from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.games.homm3.scenarios.duel import Duel
from tablee.games.homm3.state import ATTACKER, DEFENDER, NEUTRAL, SEATS, Heroes, Unit
from tablee.kit.companion import Badge, Block, Button, Item, Page, Remark, Row, Tab, quoted, text


def muster_page(book: Book, seats: list[int]) -> Page:
    blocks = [Block(side_title(book, seat), list(_army(book, seat)), seat=seat) for seat in seats]
    if DEFENDER not in book.seats:
        blocks.append(
            Block(text("neutrals.name"), list(_neutrals(book)), icon=icon("faction", NEUTRAL, book.pack))
        )
    elif isinstance(book.table.scenario, Duel):
        blocks.append(Block("", [first_player_field(book)]))
    tabs = [Tab(text("keep.tab.armies"), sign("army"), blocks), board_tab(book)]
    status = text("town.final_battle" if book.table.adventure else "scene.setup")
    return Page(status, tabs, next=list(_next(book)), alerts=list(_alerts(book)))


def _is_before_rounds(table: Heroes) -> bool:
    return isinstance(table.scenario, AdventureMode) and not table.adventure


def _entry_button(book: Book, seat: int, *, again: bool = False) -> Button:
    is_duel = isinstance(book.table.scenario, Duel)
    label = text("keep.army.choose_hero" if is_duel else "keep.army.enter", seat=seat)
    short = text("keep.army.change") if again else ""
    return Button(label, choose_hero if is_duel else enter_army, (seat,), icon=sign("level"), short=short)


def _next(book: Book) -> Iterator[Button]:
    table = book.table
    if missing := [seat for seat in book.seats if not table.players[seat].faction]:
        yield from (_entry_button(book, seat) for seat in missing)
    elif isinstance(table.scenario, Duel) and not book.has_first_player:
        yield Button(text("keep.army.roll_first"), roll_first_player, icon=sign("die"))
    elif _is_before_rounds(table):
        yield Button(text("keep.round.begin", n=1), begin_adventure, icon=sign("adventure"))
    elif all(fielded(table, seat) for seat in SEATS):
        yield Button(text("keep.army.fight"), begin_combat, icon=sign("melee"))
    elif DEFENDER not in book.seats and not fielded(table, DEFENDER):
        yield Button(text("keep.army.draw"), draw_army, icon=sign("draft"))
        yield Button(text("keep.army.deal"), deal_army, icon=sign("die"))


def _alerts(book: Book) -> Iterator[Remark]:
    table, player = book.table, book.table.players[ATTACKER]
    if (
        DEFENDER not in book.seats
        and player.hero
        and wins_unfought(player.level, table.players[DEFENDER].level)
    ):
        yield Remark(text("event.quick_victory", seat=ATTACKER), "H-95", icon=sign("victory"), tone="good")
    for seat in book.seats:
        if (count := len(fielded(table, seat))) > (most := table.scenario.most_units):
            yield Remark(text("keep.army.too_many", seat=seat, n=count - most, most=most), "H-92", tone="bad")
    if book.has_first_player and not _is_before_rounds(table):
        yield Remark(text("keep.army.goes_first", seat=table.first_player), "H-80", icon=sign("token"))


def _army(book: Book, seat: int) -> Iterator[Item]:
    table, player = book.table, book.table.players[seat]
    if not player.faction:
        yield _entry_button(book, seat)
        return
    change = [] if table.adventure else [_entry_button(book, seat, again=True)]
    if _is_before_rounds(table):
        yield hero_row(table, seat, [], change)
        return
    expert = [expert_field(table, seat, "H-11")] if player.hero else []
    yield hero_row(table, seat, [*combat_details(table, seat), *expert], change)
    yield from _units(book, seat)
    yield from morale_rows(book, seat)


def _neutrals(book: Book) -> Iterator[Item]:
    table = book.table
    yield Remark(text("keep.sheet.neutrals", tiers=neutral_tiers(book)), "H-97")
    yield from _units(book, DEFENDER)
    if places := formation(table, DEFENDER, is_left=False):
        listed = (about("keep.army.place", unit, hex=GRID.names[hex]) for unit, hex in places)
        yield Remark(text("keep.army.formation", places=tuple(map(quoted, listed))), "H-99")
        yield battlefield(table, units={hex: unit for unit, hex in places})


def _units(book: Book, seat: int) -> Iterator[Item]:
    yield from (_unit_row(book, unit) for unit in fielded(book.table, seat))
    yield add_button(seat)


def _unit_row(book: Book, unit: Unit) -> Row:
    badge = Badge(text("stat.initiative"), str(initiative(book.table, unit)), sign("initiative"))
    return unit_row(book, unit, [badge], [], [remove_button(unit)])
