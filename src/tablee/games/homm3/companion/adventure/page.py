"""The page of an Adventure's rounds."""

from collections.abc import Iterator, Sequence

from tablee.games.homm3.companion.adventure.rounds import final_battle, next_round
from tablee.games.homm3.companion.adventure.town import town_blocks
from tablee.games.homm3.companion.adventure.turn import play_adventure
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.morale import morale_alerts
from tablee.games.homm3.companion.naming import percent, side_title, sign
from tablee.games.homm3.companion.setup.page import first_player_field
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.calendar import drafter, round_kind
from tablee.games.homm3.rules.adventure.odds import parties, strength, win_chance
from tablee.games.homm3.rules.adventure.realm import adventure_of, units_of
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.companion import Block, Button, Field, Grid, Item, Page, Remark, Row, Tab, Text, quoted, text
from tablee.kit.scene import Tone


def adventure_page(book: Book, seats: list[int]) -> Page:
    table, adventure = book.table, adventure_of(book.table)
    calendar = [
        Field(text("keep.round.number"), adventure, "round", least=1, most=adventure.last_round, rule="H-47"),
        Field(text("keep.round.last"), adventure, "last_round", least=1, rule="H-47"),
        first_player_field(book),
    ]
    tabs = [
        Tab(
            text(f"keep.tab.town.{seat}", seat=seat),
            icon("faction", table.players[seat].faction),
            [*town_blocks(book, seat), Block(text("keep.round.calendar"), calendar, folded=True)],
        )
        for seat in seats
    ]
    odds = [Block(side_title(book, seat), list(_odds(table, seat)), seat=seat) for seat in seats]
    tabs.append(Tab(text("keep.tab.odds"), sign("die"), odds))
    kind = quoted(text(f"town.round.{round_kind(adventure.round)}"))
    status = text("keep.status.adventure", n=adventure.round, last=adventure.last_round, kind=kind)
    return Page(status, tabs, next=list(_next(table)), alerts=[*_alerts(book), *morale_alerts(book)])


def _next(table: Heroes) -> Iterator[Button]:
    adventure = adventure_of(table)
    first = drafter(adventure.round, table.first_player)
    for seat in (first, 1 - first):
        label, short = text("keep.town.play", seat=seat), text("keep.town.play.short", seat=seat)
        tone: Tone = "plain" if adventure.realms[seat].has_played else "good"
        yield Button(
            label, play_adventure, (adventure.round, seat), icon=sign("adventure"), short=short, tone=tone
        )
    if adventure.round < adventure.last_round:
        number = adventure.round + 1
        yield Button(
            text("keep.round.begin", n=number),
            next_round,
            (number,),
            icon=sign("pass"),
            short=text("town.event.adventure_round", n=number),
        )
    else:
        yield Button(text("town.final_battle"), final_battle, icon=sign("melee"))


def _alerts(book: Book) -> Iterator[Remark]:
    table, adventure = book.table, adventure_of(book.table)
    first = drafter(adventure.round, table.first_player)
    if adventure.round < adventure.last_round:
        if not any(realm.has_played for realm in adventure.realms):
            yield Remark(text("town.round.draft", seat=first), "H-60", icon=sign("draft"))
        return
    yield Remark(text("keep.round.last_warning"), "H-63", icon=icon("town", "warning"), tone="bad")
    for seat in book.seats:
        if not units_of(table, seat):
            yield Remark(text("keep.round.no_unit", seat=seat), "H-49", tone="bad")


def _odds(table: Heroes, seat: int) -> Iterator[Item]:
    """Pairs of equal strength have equal odds, so they share a column."""
    by_strength: dict[int, list[tuple[Unit, ...]]] = {}
    for party in sorted(parties(table, seat), key=lambda party: -strength(table, party)):
        by_strength.setdefault(strength(table, party), []).append(party)
    if not units_of(table, seat):
        yield Remark(text("town.odds.alone"), "H-71")
        return
    for place, (total, alike) in enumerate(by_strength.items()):
        pairs = [text("keep.list.units", units=tuple(unit.card for unit in party)) for party in alike]
        others: list[Item] = [Remark(pair) for pair in pairs[1:]]
        grid = _grid(table, seat, alike[0])
        if place == 0:
            yield from (Remark(text("keep.odds.best", pair=quoted(pairs[0]), n=total), "H-70"), *others, grid)
        else:
            yield Row(pairs[0], subtitle=text("keep.odds.strength", n=total), items=[*others, grid])


def _grid(table: Heroes, seat: int, party: Sequence[Unit]) -> Grid:
    def cell(level: int) -> Text:
        chance = win_chance(table, seat, party, level)
        return text("phrase.titled", title=level, text=quoted(percent(chance)))

    fights = {id: card.levels for id, card in table.pack.adventures.items() if card.levels}
    rows = [
        [text(f"adventure.{id}"), *(cell(level.least) for level in levels)] for id, levels in fights.items()
    ]
    return Grid(["", *(text("keep.odds.level", n=n) for n in range(1, len(rows[0])))], rows, "H-70")
