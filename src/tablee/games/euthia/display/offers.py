"""The questions that are answered by picking one of some cards, laid in front of the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.games.euthia.display.asked import Asked
from tablee.games.euthia.display.belongings.afflictions import with_token
from tablee.games.euthia.display.faces import (
    familiar_face,
    hero_face,
    item_face,
    prize_face,
    quest_face,
    request_face,
)
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import price_tag
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.outfit import HERO_SLOTS
from tablee.games.euthia.rules.training import tuition, unlocking_price
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Card, Face, Note, Zone
from tablee.kit.words import Words

OFFERED = ("hero", "quest", "keep", "stone", "familiar", "tower", "journey_tile", "wares", "lesson")


def offers(asked: Asked, decision: Decision) -> Iterator[Zone]:
    if asked.question not in OFFERED:
        return
    picks = (choice for choice in decision.choices if isinstance(choice, Pick) and choice != DONE)
    cards = tuple({offer_id(choice): _card(asked, choice) for choice in picks}.values())
    yield Zone(
        "offer", asked.words(f"zone.offer.{asked.topic}"), "offer", icon("sign", "goal"), len(cards), cards
    )


def take(asked: Asked, choice: Pick) -> Action:
    face = _face(asked, choice.name)
    label = asked.words(f"do.take.{asked.question}", name=face.title)
    return Action((choice.id,), label, (offer_id(choice),), icon=face.icon)


def offer_id(choice: Pick) -> str:
    """The ways to unlock a slot share its card."""
    return f"offer/{choice.name.partition(':')[0] if choice.verb == 'unlock' else choice.name}"


def _card(asked: Asked, choice: Pick) -> Card:
    pack, words, board, key = asked.game.pack, asked.words, asked.hero.board, choice.name
    if choice.verb == "unlock":
        slot = key.partition(":")[0]
        note = Note(words("zone.slot.tile" if slot in HERO_SLOTS else "zone.slot.worn"), rule="E-37")
        price = price_tag(words, unlocking_price(pack, slot))
        return Card(
            offer_id(choice), Face(words(f"slot.{slot}"), icon("slot", slot), "token", price, notes=(note,))
        )
    face = _face(asked, key)
    if choice.verb == "learn":
        face = replace(face, subtitle=price_tag(words, tuition(pack, board, key)))
    elif asked.question == "wares":
        face = replace(face, subtitle=price_tag(words, pack.items[key].price))
    card = Card(offer_id(choice), face)
    return with_token(words, board, key, card) if asked.question == "lesson" else card


def _candidate(pack: Pack, words: Words, name: str) -> Face:
    """Eight heroes share a small screen, so the rules of each wait until its card is picked."""
    face, advice = hero_face(pack, words, name), f"hero.{name}.advice"
    return replace(
        face,
        kind=f"hero-{name}",
        subtitle=words(advice) if advice in words else "",
        notes=face.notes[:1],
        footnotes=(*face.notes[1:], *face.footnotes),
    )


def _face(asked: Asked, name: str) -> Face:
    pack, words = asked.game.pack, asked.words
    match asked.question:
        case "hero":
            return _candidate(pack, words, name)
        case "quest":
            return quest_face(pack, words, name)
        case "familiar":
            return familiar_face(pack, words, *name.split(":"))
        case "tower":
            return request_face(pack, words, name)
        case "journey_tile":
            return prize_face(pack, words, name)
    return item_face(pack, words, name)
