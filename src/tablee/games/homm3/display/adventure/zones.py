"""Each seat's summary and cards, and the shared decks."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from tablee.engine.secrecy import Pile
from tablee.games.homm3.display.adventure.fights import with_odds
from tablee.games.homm3.display.adventure.town import stock
from tablee.games.homm3.display.faces.adventures import adventure_face
from tablee.games.homm3.display.faces.heroes import hero_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.zones import any_face
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of, units_of
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Face, Panel, Stat, Zone, card_ids
from tablee.kit.words import Words

Layout = Literal["hand", "row", "pile"]


def panel(game: Heroes, words: Words, seat: int) -> Panel:
    player = game.players[seat]
    stats = (
        Stat(icon("sign", "level"), words("scene.level"), str(player.level), rule="H-2"),
        *(stock(game, words, seat, name) for name in RESOURCES),
        Stat(icon("sign", "army"), words("town.units"), str(len(units_of(game, seat)))),
    )
    return Panel(seat, hero_face(game.pack, words, player.hero, "adventure"), stats)


def seat_zones(game: Heroes, words: Words, seat: int, is_reader: bool) -> Iterator[Zone]:
    player, realm = game.players[seat], realm_of(game, seat)

    def zone(name: str, layout: Layout, sign: str, names: Iterable[str], *, secret: bool = False) -> Zone:
        id, title = f"{name}{seat}", words(f"town.zone.{name}")
        shown = cards(game, words, id, names, seat if layout == "hand" else None)
        return Zone(id, title, layout, icon("sign", sign), len(shown), shown, seat, secret=secret)

    def held(name: str, pile: Pile) -> Zone:
        shown = zone(name, "hand" if is_reader else "row", "adventure", faces(pile), secret=True)
        # The drafter saw all three cards, and so knows the one that the other took.
        is_deduced = not is_reader and any(faces(pile))
        return replace(shown, title=words("town.zone.deduced", zone=shown.title)) if is_deduced else shown

    laid = (
        held("taken", realm.taken),
        held("saved", realm.saved),
        zone("aside", "row", "table", faces(realm.aside)),
        zone("morale", "row", "morale", faces(player.morale)),
        zone("scrolls", "row", "spell", faces(player.scrolls), secret=is_reader),
    )
    yield from (each for each in laid if each.count)
    yield zone("deck", "pile", "deck", sorted(faces(player.deck)), secret=is_reader)
    yield zone("played", "pile", "adventure", reversed(faces(realm.played)))


def shared_zones(game: Heroes, words: Words) -> Iterator[Zone]:
    tops = cards(game, words, "tops", (deck.discard[-1].face for deck in game.decks.values() if deck.discard))
    yield Zone("tops", words("town.zone.tops"), "row", icon("sign", "discard"), len(tops), tops)
    discards = cards(game, words, "discards", reversed(faces(adventure_of(game).deck.discard)))
    yield Zone(
        "discards", words("town.zone.discards"), "pile", icon("sign", "discard"), len(discards), discards
    )


def cards(
    game: Heroes, words: Words, zone: str, names: Iterable[str], fighter: int | None = None
) -> tuple[Card, ...]:
    return tuple(
        Card(id, face_of(game, words, name, fighter) if name else None) for name, id in card_ids(zone, names)
    )


def face_of(game: Heroes, words: Words, name: str, fighter: int | None = None) -> Face:
    """Of a card of any deck. A Combat card bears the odds of the seat that might play it."""
    pack = game.pack
    if name in pack.adventures:
        return adventure_face(pack, words, name) if fighter is None else with_odds(game, words, fighter, name)
    if name in pack.units:
        return unit_face(pack, words, name, next(iter(pack.units[name].sides)), "adventure")
    return any_face(game, words, name)
