"""The questions that are answered by picking one of some cards, laid in front of the board."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.games.euthia.display.faces import familiar_face, hero_face, item_face, quest_face, request_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Card, Face, Zone
from tablee.kit.words import Words

OFFERED = ("hero", "quest", "keep", "stone", "familiar", "tower")


def offers(game: World, words: Words, decision: Decision) -> Iterator[Zone]:
    if decision.question not in OFFERED:
        return
    cards = tuple(
        Card(_offer_id(choice), _face(game, words, decision.question, choice.name))
        for choice in decision.choices
        if isinstance(choice, Pick) and choice != DONE
    )
    yield Zone(
        "offer", words(f"zone.offer.{decision.question}"), "offer", icon("sign", "goal"), len(cards), cards
    )


def take(game: World, words: Words, question: str, choice: Pick) -> Action:
    face = _face(game, words, question, choice.name)
    return Action(
        (choice.id,), words(f"do.take.{question}", name=face.title), (_offer_id(choice),), icon=face.icon
    )


def _offer_id(choice: Pick) -> str:
    return f"offer/{choice.name}"


def _face(game: World, words: Words, question: str, name: str) -> Face:
    match question:
        case "hero":
            return hero_face(game.pack, words, name)
        case "quest":
            return quest_face(game.pack, words, name)
        case "familiar":
            return familiar_face(game.pack, words, *name.split(":"))
        case "tower":
            return request_face(game.pack, words, name)
    return item_face(game.pack, words, name)
