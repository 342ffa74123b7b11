"""The rows of a pack, each as it will look in play, and what its effect words do."""

from collections.abc import Iterable

from tablee.games.homm3.display.battlefield import field_cells
from tablee.games.homm3.display.effect_text import effect_text
from tablee.games.homm3.display.faces.adventures import adventure_face
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.heroes import hero_face, morale_face
from tablee.games.homm3.display.faces.obstacles import obstacle_face
from tablee.games.homm3.display.faces.towns import building_face, fortification_face
from tablee.games.homm3.display.faces.units import ability_note, unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Pack, builtin_pack
from tablee.games.homm3.pack.grammar import ABILITIES, EFFECTS
from tablee.games.homm3.tables import FACTIONS, LAYOUTS, SETUPS
from tablee.kit.content import Painter, Picture
from tablee.kit.content.names import spelt_out
from tablee.kit.scene import Board, Face, Feature, Note
from tablee.kit.words import Words, capital


def _faction(pack: Pack, words: Words, id: str) -> Face:
    face = Face(words(f"faction.{id}"), icon("faction", id, pack), id)
    return FACTIONS.dressed(face, pack, words.language, id)


def _unit(pack: Pack, words: Words, id: str) -> Picture:
    first, *others = (unit_face(pack, words, id, side) for side in pack.units[id].sides)
    return Picture(first, others=tuple(others))


def battlefield(features: Iterable[Feature] = ()) -> Board:
    return Board("battlefield", "hex", field_cells(("left", "right")), tuple(features))


def _obstacles(pack: Pack, words: Words, layout: str) -> Board:
    laid = pack.layouts[layout].tokens if layout else ()
    return battlefield(
        Feature(f"obstacle{n}", each.hexes, obstacle_face(pack, words, each.token))
        for n, each in enumerate(laid)
    )


def _walls(pack: Pack, words: Words, ids: Iterable[str]) -> Board:
    walls = {id: pack.fortifications[id] for id in ids}
    features = (
        Feature(id, wall.hexes, fortification_face(pack, words, id), passage=wall.open_to_defenders)
        for id, wall in walls.items()
    )
    return battlefield(features)


def _layout(pack: Pack, words: Words, id: str) -> Picture:
    face = LAYOUTS.dressed(Face(spelt_out(id), icon("sign", "board"), "plain"), pack, words.language, id)
    return Picture(face, _obstacles(pack, words, id))


def _setup(pack: Pack, words: Words, id: str) -> Picture:
    setup, way = pack.setups[id], pack.base_of(id)
    notes = (Note(words("gallery.last_round", n=setup.last_round), rule="H-50"),)
    face = Face(words(f"scenario.{id}"), icon("sign", "game"), "plain", notes=notes)
    board = (
        _walls(pack, words, pack.fortifications) if way == "siege" else _obstacles(pack, words, setup.layout)
    )
    return Picture(SETUPS.dressed(face, pack, words.language, id), board)


PICTURES: dict[str, Painter] = {
    "factions": _faction,
    "units": _unit,
    "heroes": hero_face,
    "cards": card_face,
    "morale": morale_face,
    "adventures": adventure_face,
    "buildings": building_face,
    "obstacles": obstacle_face,
    "layouts": _layout,
    "fortifications": lambda pack, words, id: Picture(
        fortification_face(pack, words, id), _walls(pack, words, [id])
    ),
    "setups": _setup,
}


def _choices(words: Words, values: str) -> str:
    return ", ".join(words(f"pack.value.{value}") for value in values.split())


def word_help(words: Words, vocabulary: str, word: str) -> str:
    """What a published card does with it, and the fields that it reads."""
    pack = builtin_pack()
    if vocabulary == "ability":
        sides = (side for unit in pack.units.values() for side in unit.sides.values())
        text = ability_note(words, word, next(s.abilities[word] for s in sides if word in s.abilities)).text
        grammar = ABILITIES[word]
    else:
        options = (option for card in pack.cards.values() for option in card.options)
        grammar = EFFECTS[word]
        text = f"{capital(effect_text(words, next(each for each in options if each.special == word)))}."
        text += f" {words('pack.help.timing', known=_choices(words, grammar.timings))}"
    if grammar.targets:
        text += f" {words('pack.help.target', known=_choices(words, grammar.targets))}"
    fields = f"{grammar.fields} {grammar.options} {'steps' * bool(grammar.steps)}".split()
    return f"{text} {words('pack.help.fields', fields=fields)}" if fields else text
