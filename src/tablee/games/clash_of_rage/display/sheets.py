"""A side's unit types, with the cards that they carry."""

from collections.abc import Iterator
from itertools import zip_longest

from tablee.games.clash_of_rage.display.card_faces import equipment_face, unit_face
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import (
    colours,
    seat_running,
    unit_card,
    worn_cards,
)
from tablee.games.clash_of_rage.rules.gear import slots
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import TYPES, Kind
from tablee.kit.scene import Card, Socket, Zone
from tablee.kit.words import Words


def sheet(game: Realm, words: Words, side: SideId) -> Zone:
    clan, profile = game.sides[side].clan, profile_of(game, side)
    cards = tuple(
        Card(
            unit_card(side, kind),
            unit_face(game.pack, words, clan, kind, profile.kinds[kind]),
            tuple(_sockets(game, words, side, kind)),
        )
        for kind in TYPES
    )
    title = words("zone.sheet" if clan else "zone.sheet.elves")
    return Zone(
        f"sheet{side}",
        title,
        "sheet",
        icon("clan", colours(clan), game.pack),
        len(cards),
        cards,
        seat_running(game, side),
    )


def _sockets(game: Realm, words: Words, side: SideId, kind: Kind) -> Iterator[Socket]:
    for slot in ("weapon", "armour"):
        cards = [
            Card(id, equipment_face(game.pack, words, card))
            for card, id in worn_cards(game, side, kind)
            if game.pack.equipment[card].slot == slot
        ]
        for card, _ in zip_longest(cards, range(slots(game, side, slot))):
            yield Socket(words(f"slot.{slot}"), icon("sign", slot), card)
