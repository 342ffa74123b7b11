"""The morale watch. Negative cards are applied by the chores in which they fall due (H-35, H-52 to H-57)."""

from collections.abc import Iterator

from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.naming import named, sign, unit_answers
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.damage import lift_paralysis
from tablee.games.homm3.rules.morale import (
    MOST_POSITIVE,
    GainNegativeMorale,
    GainPositiveMorale,
    has_morale,
    held,
    spend,
)
from tablee.kit.companion import Button, Field, Item, Remark, Row, text
from tablee.kit.piles import faces, kinds, move

_TOKENS = {1: "token.positive", 0: "keep.none", -1: "token.negative"}
_IN_BATTLE_ONLY = ("falter", "opening_discard")


@chore
def gain_morale(clerk: Clerk, seat: int) -> None:
    clerk.run(GainPositiveMorale(seat))


@chore
def lose_morale(clerk: Clerk, seat: int) -> None:
    clerk.run(GainNegativeMorale(seat))


@chore
def use_morale(clerk: Clerk, seat: int, card: str) -> None:
    table = clerk.table
    spend(table, seat, card)
    if card == "lift_paralysis" and (stuck := [u for u in table.units if u.seat == seat and u.paralysed]):
        id = clerk.talk.pick(text("keep.morale.wake"), unit_answers(clerk.book, stuck), "H-53")
        lift_paralysis(table, table.units[id])


@chore
def hold_morale(clerk: Clerk, seat: int) -> None:
    """For a card that the player holds already: nothing cancels, and nothing is applied."""
    table = clerk.table
    cards = [id for deck in table.morale_decks.values() for id in kinds(deck)]
    answers = {id: named(clerk.table.pack, "morale", id, text(f"morale.{id}.text")) for id in cards}
    card = clerk.talk.pick(text("keep.morale.hold"), answers, "H-52")
    polarity = table.pack.morale[card].polarity
    if held(table, seat, polarity) < len(table.players[seat].morale):
        clerk.talk.doubt(text("keep.morale.both_kinds"), "H-54")
    elif polarity == "positive":
        clerk.talk.check(held(table, seat, polarity) + 1, None, MOST_POSITIVE, "H-53")
    move(table.morale_decks[polarity], card, table.players[seat].morale)
    clerk.say("event.morale_gained", "H-52", seat=seat, morale=card)


def morale_rows(book: Book, seat: int) -> Iterator[Item]:
    table, player = book.table, book.table.players[seat]
    if not has_morale(table, seat):
        return
    buttons = [
        Button(text("keep.morale.gain", seat=seat), gain_morale, (seat,), icon=sign("morale"), short="+1"),
        Button(
            text("keep.morale.lose", seat=seat), lose_morale, (seat,), icon=sign("low_morale"), short="−1"
        ),
    ]
    items: list[Item] = []
    if any(table.morale_decks.values()):
        items.append(Button(text("keep.morale.hold"), hold_morale, (seat,)))
    if table.scenario.has_morale_tokens:
        tokens = {value: text(key) for value, key in _TOKENS.items()}
        items += [
            Field(text("token.kind"), player, "morale_token", options=tokens, rule="H-35"),
            Field(text("carry.loses_hand"), player, "loses_hand", rule="H-35"),
        ]
    token = text(_TOKENS[player.morale_token]) if player.morale_token else ""
    yield Row(text("scene.morale"), subtitle=token, icon=sign("morale"), buttons=buttons, items=items)
    for card in faces(player.morale):
        used = Button(
            text("keep.morale.use", morale=card), use_morale, (seat, card), short=text("keep.morale.used")
        )
        yield Row(
            text(f"morale.{card}"),
            subtitle=text(f"morale.{card}.text"),
            icon=icon("morale", card, book.pack),
            buttons=[used],
        )


def morale_alerts(book: Book) -> Iterator[Remark]:
    table = book.table
    for seat in book.seats:
        cards = faces(table.players[seat].morale)
        negative = (card for card in cards if table.pack.morale[card].polarity == "negative")
        if due := tuple(card for card in negative if not (table.is_adventuring and card in _IN_BATTLE_ONLY)):
            yield Remark(
                text("keep.morale.pending", seat=seat, cards=due), "H-54", icon=sign("low_morale"), tone="bad"
            )
