"""The page of an Adventure's rounds."""

from collections.abc import Iterator

from tablee.games.homm3.companion.adventure.odds import odds
from tablee.games.homm3.companion.adventure.rounds import final_battle, next_round
from tablee.games.homm3.companion.adventure.town import town_blocks
from tablee.games.homm3.companion.adventure.turn import has_draft, play_adventure
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.morale import morale_alerts
from tablee.games.homm3.companion.naming import side_title, sign
from tablee.games.homm3.companion.setup.first_player import first_player_field
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.calendar import drafter, round_kind
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of, units_of
from tablee.kit.companion import Block, Button, Field, Page, Remark, Tab, quoted, text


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
            icon("faction", table.players[seat].faction, book.pack),
            [*town_blocks(book, seat), Block(text("keep.round.calendar"), calendar, folded=True)],
        )
        for seat in seats
    ]
    chances = [Block(side_title(book, seat), list(odds(table, seat)), seat=seat) for seat in seats]
    tabs.append(Tab(text("keep.tab.odds"), sign("die"), chances))
    kind = quoted(text(f"town.round.{round_kind(adventure.round)}"))
    status = text("keep.status.adventure", n=adventure.round, last=adventure.last_round, kind=kind)
    return Page(status, tabs, next=_next(book), alerts=[*_alerts(book), *morale_alerts(book)])


def _next(book: Book) -> list[Button]:
    """A player with no card to play makes way for the next round."""
    table, adventure = book.table, adventure_of(book.table)
    first, number = drafter(adventure.round, table.first_player), adventure.round + 1
    onward = Button(text("town.final_battle"), final_battle, icon=sign("melee"))
    if has_draft(table):
        label, short = text("keep.round.begin", n=number), text("town.event.adventure_round", n=number)
        onward = Button(label, next_round, (number,), icon=sign("pass"), short=short)
    due: list[Button] = []
    done: list[Button] = []
    for seat in (first, 1 - first):
        label, short = text("keep.town.play", seat=seat), text("keep.town.play.short", seat=seat)
        button = Button(label, play_adventure, (adventure.round, seat), icon=sign("adventure"), short=short)
        (due if _may_play(book, seat) else done).append(button)
    return [*due, onward, *done]


def _may_play(book: Book, seat: int) -> bool:
    return not realm_of(book.table, seat).has_played and (has_draft(book.table) or book.has_saved[seat])


def _alerts(book: Book) -> Iterator[Remark]:
    table, adventure = book.table, adventure_of(book.table)
    first = drafter(adventure.round, table.first_player)
    if has_draft(table):
        if not any(realm.has_played for realm in adventure.realms):
            yield Remark(text("town.round.draft", seat=first), "H-60", icon=sign("draft"))
        return
    yield Remark(text("keep.round.last_warning"), "H-63", icon=icon("town", "warning"), tone="bad")
    for seat in book.seats:
        if _may_play(book, seat):
            yield Remark(text("keep.round.last_chance", seat=seat), "H-63", icon=sign("adventure"))
        if not units_of(table, seat):
            yield Remark(text("keep.round.no_unit", seat=seat), "H-49", tone="bad")
