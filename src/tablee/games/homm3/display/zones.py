"""Each seat's cards."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.secrecy import Pile
from tablee.games.homm3.choices import picks_of
from tablee.games.homm3.display.belongings import rows, scrolls, token_face, token_id, unit_cards
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.heroes import hero_face, morale_face
from tablee.games.homm3.display.faces.obstacles import obstacle_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ways import Way, way_of
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.deployment import fielded
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.memory import remembered
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Face, Note, Zone, card_ids
from tablee.kit.words import Words

OFFER = "offer"
_Layout = Literal["hand", "row", "pile"]
_HAND_ORDER = ("statistic", "ability", "specialty", "artifact", "spell")


def zones(game: Heroes, words: Words, seat: int, is_reader: bool) -> Iterator[Zone]:
    player, way = game.players[seat], way_of(game)

    def zone(name: str, layout: _Layout, pile: Pile, shown: Iterable[str]) -> Zone:
        return _zone(game.pack, words, way, seat, name, layout, len(pile), tuple(shown))

    if not game.units:
        return
    in_hand = sorted(
        filter(None, faces(player.hand)), key=lambda id: (_HAND_ORDER.index(game.pack.cards[id].kind), id)
    )
    if player.hero:
        yield zone("hand", "hand" if is_reader else "pile", player.hand, in_hand)
        yield zone("deck", "pile", player.deck, sorted(filter(None, faces(player.deck))))
        yield zone("discard", "pile", player.discard, reversed(faces(player.discard)))
    yield from scrolls(game, words, seat, is_reader)
    if player.table:
        yield zone("table", "row", player.table, faces(player.table))
    morale = zone("morale", "row", player.morale, faces(player.morale))
    if player.morale_token:
        token = Card(token_id(seat), token_face(words, player.morale_token))
        morale = replace(morale, count=morale.count + 1, cards=(*morale.cards, token))
    if morale.cards:
        yield morale
    yield from rows(game, words, seat)
    if not is_reader and any(faces(player.offer)):
        yield zone("draft", "row", player.offer, faces(player.offer))


@remembered
def _zone(
    pack: Pack,
    words: Words,
    way: Way,
    seat: int,
    name: str,
    layout: _Layout,
    count: int,
    shown: tuple[str, ...],
) -> Zone:
    id = f"{name}{seat}"
    listed = _cards(id, shown, lambda card: _any_face(pack, words, card, way))
    return Zone(id, words(f"scene.{name}"), layout, icon("sign", name), count, listed, seat)


def offer(game: Heroes, words: Words, decision: Decision) -> Zone | None:
    """The things that the reader picks from, when they are neither in hand nor on the board."""
    names = [choice.name for choice in picks_of(decision)]
    notes: tuple[Note, ...] = ()
    match decision.question:
        case "hero":
            shown = _cards(OFFER, names, lambda hero: hero_face(game.pack, words, hero, way_of(game)))
        case "obstacle":
            shown = _cards(OFFER, names, lambda token: _bare_obstacle(game.pack, words, token))
            notes = (Note(words("face.obstacles"), rule="H-20"),)
        case "deploy" | "deploy_first" | "leave_out":
            shown = unit_cards(game, words, OFFER, offered_units(game, decision))
        case "recover" | "search_discards":
            shown = cards(game, words, OFFER, names)
        case _:
            shown = cards(game, words, OFFER, faces(game.players[decision.seat].offer))
    if not shown:
        return None
    title = words(f"scene.offer.{decision.question}")
    if decision.question == "leave_out":
        notes = (_facing(game, words, decision.seat),)
    return Zone(OFFER, title, "offer", icon("sign", "draft"), len(shown), shown, decision.seat, notes)


def _bare_obstacle(pack: Pack, words: Words, token: str) -> Face:
    """Without its first note, which is the same for all."""
    face = obstacle_face(pack, words, token)
    return replace(face, notes=face.notes[1:])


def _facing(game: Heroes, words: Words, seat: int) -> Note:
    enemies = [unit.card for unit in fielded(game, 1 - seat)]
    return Note(words("scene.facing", units=enemies), icon=icon("sign", "army"))


def offered_units(game: Heroes, decision: Decision) -> list[Unit]:
    return [game.units[id] for id in dict.fromkeys(choice.unit for choice in picks_of(decision))]


def any_face(game: Heroes, words: Words, id: str) -> Face:
    """Of a hero's card or a morale card."""
    return _any_face(game.pack, words, id, way_of(game))


def _any_face(pack: Pack, words: Words, id: str, way: Way) -> Face:
    return (card_face if id in pack.cards else morale_face)(pack, words, id, way)


def cards(game: Heroes, words: Words, zone: str, shown: Iterable[str]) -> tuple[Card, ...]:
    return _cards(zone, shown, lambda id: any_face(game, words, id))


def _cards(zone: str, names: Iterable[str], face: Callable[[str], Face]) -> tuple[Card, ...]:
    return tuple(Card(id, face(name)) for name, id in card_ids(zone, names))
