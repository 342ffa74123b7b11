"""The outcome, and what a classic combat leaves to carry back (H-49, H-94, H-95)."""

from tablee.engine.decisions import Outcome
from tablee.engine.shapes import duplicate
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.props import clear_props
from tablee.games.homm3.companion.naming import side_title, sign
from tablee.games.homm3.display.carry_back import ledger
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.results import ending_rule, result
from tablee.games.homm3.display.sides import with_neutrals
from tablee.games.homm3.rules.board import figures, is_over
from tablee.games.homm3.rules.combat import Combat
from tablee.games.homm3.rules.escape import RANSOM, RETREAT, OfferRetreat, surrender
from tablee.games.homm3.rules.units import side_name
from tablee.games.homm3.scenarios.classic import PlayClassic
from tablee.games.homm3.state import Heroes
from tablee.games.homm3.wording import words_in
from tablee.kit.companion import Block, Button, Item, Page, Remark, Row, Tab, Talk, text
from tablee.kit.scene import Note, Result
from tablee.kit.words import Words


@chore
def conclude(clerk: Clerk) -> None:
    _conclude(clerk, snapshot(clerk.table))


@chore
def give_up(clerk: Clerk, seat: int) -> None:
    if clerk.table.players[seat].stock.gold < RANSOM:
        clerk.talk.doubt(text("keep.end.too_poor", seat=seat, n=RANSOM), "H-94")
    before = snapshot(clerk.table)
    surrender(clerk.table, seat)
    _conclude(clerk, before)


@chore
def retreat(clerk: Clerk, round: int) -> None:
    before = snapshot(clerk.table)
    OfferRetreat().picked(clerk.table, RETREAT)
    _conclude(clerk, before)


def _conclude(clerk: Clerk, before: Heroes) -> None:
    book, table = clerk.book, clerk.table
    assert is_over(table)
    table.turn, outcome = None, Combat().go_on(table)
    assert isinstance(outcome, Outcome)
    root = book.root
    if isinstance(root, PlayClassic):
        root.baseline = book.baseline
        outcome = clerk.follow(root, root.fought(table, outcome))
    record(book, before, outcome)


def snapshot(table: Heroes) -> Heroes:
    copy = duplicate(table)
    clear_props(copy)
    return copy


def reopen(book: Book, talk: Talk) -> None:
    """Whatever the outcome paid or drew is taken back, and is worked out afresh after the corrections."""
    assert book.before_outcome
    book.state, book.before_outcome, book.outcome = book.before_outcome, None, None
    book.stage = "adventure" if book.table.is_adventuring else "combat"
    book.emit("keep.end.reopened", "")


def record(book: Book, before: Heroes, outcome: object) -> None:
    assert isinstance(outcome, Outcome)
    book.stage, book.outcome, book.before_outcome = "over", outcome, before


def outcome_page(book: Book) -> Page:
    table, outcome = book.table, book.outcome
    assert outcome

    def told(words: Words) -> Result:
        return result(table, with_neutrals(table, words), outcome)

    summary = Remark(lambda words: told(words).text, ending_rule(outcome), icon=sign("victory"))
    ledgers = [
        Block(
            side_title(book, seat), (_carry_back if table.carry_back else _survivors)(table, seat), seat=seat
        )
        for seat in book.seats
        if table.round
    ]
    back = Block("", [Button(text("keep.end.reopen"), reopen, icon=sign("reroll"))])
    tab = Tab(text("keep.tab.outcome"), sign("victory"), [Block("", [summary]), *ledgers, back])
    return Page(lambda words: told(words).headline, [tab])


def _survivors(table: Heroes, seat: int) -> list[Item]:
    """Their number is the seat's score."""
    left = [unit for unit in figures(table) if unit.seat == seat]
    rows = (
        Row(
            text(f"unit.{unit.card}"),
            subtitle=text(f"side.{side_name(table, unit)}"),
            icon=icon("unit", unit.card, table.pack),
        )
        for unit in left
    )
    return [Remark(text("keep.end.left", n=len(left)), icon=sign("army")), *rows]


def _carry_back(table: Heroes, seat: int) -> list[Item]:
    def notes(words: Words) -> list[Note]:
        """Not about the cards, which are in the player's hands already."""
        lists = ledger(table, words, seat).lists
        return [note for each in lists if each.title != words("carry.cards") for note in each.chores]

    def remark(place: int, picture: str) -> Remark:
        def wording(words: Words) -> str:
            note = notes(words)[place]
            return words("phrase.titled", title=note.title, text=note.text) if note.title else note.text

        return Remark(wording, icon=picture)

    # Every language has the same notes.
    return [remark(place, note.icon) for place, note in enumerate(notes(words_in("en", table.pack)))]
