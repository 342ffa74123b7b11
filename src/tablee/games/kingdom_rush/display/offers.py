"""The cards spread out for a question: heroes, abilities, spells, towers and chapters."""

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.games.kingdom_rush.display.commons import goal_face
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.ids import offer_card
from tablee.games.kingdom_rush.display.story_faces import chapter_face
from tablee.games.kingdom_rush.display.team_faces import (
    ability_face,
    ability_note,
    hero_face,
    spell_face,
)
from tablee.games.kingdom_rush.display.zones import stocked_face
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.picks import Pick
from tablee.kit.scene import Card, Face, Note, Zone
from tablee.kit.words import Words


def offer(game: Kingdom, words: Words, decision: Decision) -> Zone | None:
    if not (faces := _faces(game, words, decision)):
        return None
    cards = tuple(Card(offer_card(name), face) for name, face in faces.items())
    key = f"offer.{decision.question}"
    title = words(key, n=game.crystals, ending=game.ending, chapter=game.chapter)
    notes = goal_face(game, words).notes if decision.question == "hero" else ()
    return Zone("offer", title, "offer", icon("sign", "hand"), len(cards), cards, notes=notes)


def _faces(game: Kingdom, words: Words, decision: Decision) -> dict[str, Face]:
    picks = [choice for choice in decision.choices if isinstance(choice, Pick) and choice.name]
    names, pack = dict.fromkeys(choice.name for choice in picks), game.pack
    match decision.question:
        case "hero":
            return {name: _recruit_face(game, words, name) for name in names}
        case "bench":
            return {name: hero_face(pack, words, name) for name in names}
        case "ability":
            return {name: ability_face(pack, words, name) for name in names}
        case "spell":
            return {name: spell_face(pack, words, name) for name in names}
        case "buy":
            return {name: stocked_face(game, words, name) for name in names}
        case "chapter" if game.campaign:
            unlocked = {choice.number for choice in picks}
            return {
                str(n): chapter_face(pack, words, n, game.campaign, is_open=n in unlocked)
                for n in range(1, len(CHAPTERS) + 1)
            }
    return {}


def _recruit_face(game: Kingdom, words: Words, id: str) -> Face:
    """With the towers that it brings, and the abilities that this scenario lets it take."""
    pack, card, face = game.pack, game.pack.heroes[id], hero_face(game.pack, words, id)
    kinds = card.towers[: pack.teams[len(game.players)].towers]
    allowed = [each for each in card.abilities if pack.abilities[each].tier <= game.setup.ability_tier]
    return replace(
        face,
        notes=(*face.notes, Note(words("face.starts_with", kinds=kinds), rule="K-50")),
        footnotes=(*(ability_note(pack, words, each) for each in allowed), *face.footnotes),
    )
