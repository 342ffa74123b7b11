"""Each seat's hero and cards."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from tablee.engine.decisions import Decision
from tablee.engine.secrecy import Pile
from tablee.games.homm3.choices import picks_of
from tablee.games.homm3.display.faces import card_face, hero_face, morale_face, obstacle_face, unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.deployment import undeployed
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.state import Heroes
from tablee.kit.cards import card_ids
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Face, Panel, Stat, Zone
from tablee.kit.words import Words

OFFER = "offer"
_HAND_ORDER = ("statistic", "ability", "specialty", "artifact", "spell")


def panel(game: Heroes, words: Words, seat: int) -> Panel:
    player = game.players[seat]
    if not player.hero:
        return Panel(seat, None)
    face = hero_face(game.pack, words, player.hero)
    if not game.units:
        return Panel(seat, face)
    spells = player.spells_left + player.free_spells
    stats = [
        Stat(icon("sign", "level"), words("scene.level"), str(player.level), rule="H-2"),
        Stat(
            icon("sign", "expert"),
            words("scene.expert_uses"),
            f"{player.expert_uses}/{expert_allowance(game, seat)}",
            rule="H-11",
        ),
        Stat(icon("sign", "spell"), words("scene.spells_left"), str(spells), rule="H-12"),
    ]
    if player.spell_boost:
        stats.append(
            Stat(icon("sign", "power"), words("scene.spell_boost"), f"+{player.spell_boost}", "good", "H-12")
        )
    if seat == (game.order.holder if game.round else game.first_player):
        stats.append(Stat(icon("sign", "token"), words("scene.token"), tone="good", rule="H-86"))
    return Panel(seat, face, tuple(stats))


def zones(game: Heroes, words: Words, seat: int, is_reader: bool) -> Iterator[Zone]:
    player = game.players[seat]

    def zone(name: str, layout: Literal["hand", "row", "pile"], pile: Pile, shown: Iterable[str]) -> Zone:
        id = f"{name}{seat}"
        picture = icon("sign", name)
        return Zone(
            id, words(f"scene.{name}"), layout, picture, len(pile), cards(game, words, id, shown), seat
        )

    if not game.units:
        return
    in_hand = sorted(
        filter(None, faces(player.hand)), key=lambda id: (_HAND_ORDER.index(game.pack.cards[id].kind), id)
    )
    yield zone("hand", "hand" if is_reader else "pile", player.hand, in_hand)
    yield zone("deck", "pile", player.deck, sorted(filter(None, faces(player.deck))))
    yield zone("discard", "pile", player.discard, reversed(faces(player.discard)))
    if player.table:
        yield zone("table", "row", player.table, faces(player.table))
    if player.morale:
        yield zone("morale", "row", player.morale, faces(player.morale))
    if not is_reader and any(faces(player.offer)):
        yield zone("draft", "row", player.offer, faces(player.offer))


def offer(game: Heroes, words: Words, decision: Decision) -> Zone | None:
    """The things that the reader picks from, when they are neither in hand nor on the board."""
    names = [choice.name for choice in picks_of(decision)]
    match decision.question:
        case "hero":
            shown = _cards(OFFER, names, lambda hero: hero_face(game.pack, words, hero))
        case "obstacle":
            shown = _cards(OFFER, names, lambda token: obstacle_face(game.pack, words, token))
        case "deploy" | "deploy_first":
            sides = {unit.card: unit.side for unit in undeployed(game, decision.seat)}
            shown = _cards(OFFER, sides, lambda unit: unit_face(game.pack, words, unit, sides[unit]))
        case "recover":
            shown = cards(game, words, OFFER, names)
        case _:
            shown = cards(game, words, OFFER, faces(game.players[decision.seat].offer))
    if not shown:
        return None
    title = words(f"scene.offer.{decision.question}")
    return Zone(OFFER, title, "offer", icon("sign", "draft"), len(shown), shown, decision.seat)


def any_face(game: Heroes, words: Words, id: str) -> Face:
    """Of a hero's card or a morale card."""
    return card_face(game.pack, words, id) if id in game.pack.cards else morale_face(game.pack, words, id)


def cards(game: Heroes, words: Words, zone: str, shown: Iterable[str]) -> tuple[Card, ...]:
    return _cards(zone, shown, lambda id: any_face(game, words, id))


def _cards(zone: str, names: Iterable[str], face: Callable[[str], Face]) -> tuple[Card, ...]:
    return tuple(Card(id, face(name)) for name, id in card_ids(zone, names))
