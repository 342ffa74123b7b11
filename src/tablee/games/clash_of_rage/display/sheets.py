"""A side's unit types, with the cards that they carry."""

from collections.abc import Iterator
from itertools import zip_longest

from tablee.games.clash_of_rage.display.card_faces import equipment_face, unit_face
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import unit_card
from tablee.games.clash_of_rage.display.names import colours, seat_running
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.gear import slots
from tablee.games.clash_of_rage.rules.profiles import Loadout, Profile, loadout_of, profile_of
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.memory import remembered
from tablee.kit.scene import Card, Socket, Zone, card_ids
from tablee.kit.words import Words

_SLOTS = ("weapon", "armour")


def sheet(game: Realm, words: Words, side: SideId) -> Zone:
    clan, loadout, seat = game.sides[side].clan, loadout_of(game, side), seat_running(game, side)
    room = tuple([slots(game, side, slot) for slot in _SLOTS])
    return _sheet(game.pack, words, side, seat, clan, profile_of(game, side, loadout), loadout, room)


@remembered
def _sheet(
    pack: Pack,
    words: Words,
    side: SideId,
    seat: int | None,
    clan: str,
    profile: Profile,
    loadout: Loadout,
    room: tuple[int, ...],
) -> Zone:
    cards = tuple(
        Card(
            unit_card(side, kind),
            unit_face(pack, words, clan, kind, profile.kinds[kind]),
            tuple(_sockets(pack, words, card_ids(unit_card(side, kind), loadout[kind]), room)),
        )
        for kind in TYPES
    )
    title = words("zone.sheet" if clan else "zone.sheet.elves")
    return Zone(f"sheet{side}", title, "sheet", icon("clan", colours(clan), pack), len(cards), cards, seat)


def _sockets(
    pack: Pack, words: Words, worn: list[tuple[str, str]], room: tuple[int, ...]
) -> Iterator[Socket]:
    for slot, places in zip(_SLOTS, room, strict=True):
        cards = [
            Card(id, equipment_face(pack, words, card))
            for card, id in worn
            if pack.equipment[card].slot == slot
        ]
        for card, _ in zip_longest(cards, range(places)):
            yield Socket(words(f"slot.{slot}"), icon("sign", slot), card)
