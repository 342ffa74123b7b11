"""The first player, rolled for or named (H-45, H-46)."""

from collections.abc import Sequence
from itertools import count

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.clerk.dice import loot_dice
from tablee.games.homm3.companion.naming import side_title
from tablee.games.homm3.pack import Gain
from tablee.games.homm3.rules.setup import FIRST_PLAYER_DICE, roll_for_first_player
from tablee.games.homm3.state import SEATS
from tablee.kit.companion import Field, text


@chore
def roll_first_player(clerk: Clerk) -> None:
    rolls = count()

    def ask(faces: Sequence[Gain]) -> Sequence[Gain]:
        ties, seat = divmod(next(rolls), len(SEATS))
        if ties and not seat:
            clerk.say("keep.army.tie", "H-46")
        question = text("keep.roll.resource", seat=seat, n=FIRST_PLAYER_DICE)
        return loot_dice(clerk, question, faces, FIRST_PLAYER_DICE, "H-45")

    clerk.chance.source = ask
    roll_for_first_player(clerk.table)
    clerk.book.has_first_player = True


def first_player_field(book: Book) -> Field:
    def put(seat: int) -> None:
        book.has_first_player, book.state.first_player = seat in SEATS, max(0, seat)

    seats = {seat: side_title(book, seat) for seat in SEATS}
    options = seats if book.has_first_player else {-1: text("keep.army.undecided"), **seats}
    seat = book.state.first_player if book.has_first_player else -1
    return Derived(
        text("keep.army.first_player"),
        book.state,
        "first_player",
        value=seat,
        put=put,
        options=options,
        rule="H-45",
    )
