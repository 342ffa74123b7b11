"""Every card, unit, building and ability, for the rules look-up."""

from collections.abc import Iterator

from tablee.games.homm3.display.faces.adventures import adventure_face
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.heroes import hero_face, morale_face
from tablee.games.homm3.display.faces.obstacles import fire_wall_face, obstacle_face
from tablee.games.homm3.display.faces.towns import building_face, fortification_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.signs import small_print
from tablee.games.homm3.display.ways import Way, is_idle
from tablee.games.homm3.pack import HeroCard, Pack
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


def glossary(words: Words, pack: Pack) -> tuple[Face, ...]:
    return _faces(pack, words)


@remembered
def _faces(pack: Pack, words: Words) -> tuple[Face, ...]:
    walls = {wall.kind: id for id, wall in pack.fortifications.items()}
    return (
        *(
            unit_face(pack, words, id, side, "adventure")
            for id, unit in pack.units.items()
            for side in unit.sides
        ),
        *_abilities(pack, words),
        *(hero_face(pack, words, id) for id in pack.heroes),
        *(card_face(pack, words, id, _way_for(card)) for id, card in pack.cards.items()),
        *(building_face(pack, words, id) for id in pack.buildings),
        *(adventure_face(pack, words, id) for id in pack.adventures),
        *(morale_face(pack, words, id, "adventure") for id in pack.morale),
        *(obstacle_face(pack, words, id) for id in pack.obstacles),
        *(fortification_face(pack, words, id) for id in walls.values()),
        fire_wall_face(words),
    )


def _way_for(card: HeroCard) -> Way:
    """The one in which it does most."""
    return "classic" if any(is_idle(each.special, "adventure") for each in card.options) else "adventure"


def _abilities(pack: Pack, words: Words) -> Iterator[Face]:
    """An ability's figures depend on the unit, so each wording comes with those that have it."""
    bearers: dict[str, dict[str, list[str]]] = {}
    for id, unit in pack.units.items():
        for side_name, side in unit.sides.items():
            for name, note in zip(side.abilities, unit_face(pack, words, id, side_name).notes, strict=False):
                bearer = f"{words(f'unit.{id}')} ({words(f'side.{side_name}')})"
                bearers.setdefault(name, {}).setdefault(note.text, []).append(bearer)
    for name, wordings in bearers.items():
        yield Face(
            words(f"ability.{name}"),
            icon("ability", name),
            "ability",
            words("keep.unit.ability"),
            notes=tuple(Note(wording, ", ".join(units), rule="H-18") for wording, units in wordings.items()),
            footnotes=tuple(small_print(words, f"ability.{name}")),
        )
