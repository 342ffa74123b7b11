"""The face of every printed thing. The larger families have a module each; scenes import all from here."""

from tablee.games.homm3.display.adventure_faces import adventure_face
from tablee.games.homm3.display.card_faces import card_face
from tablee.games.homm3.display.effect_text import option_text, step_text
from tablee.games.homm3.display.icons import icon, stat
from tablee.games.homm3.display.signs import provenance, small_print
from tablee.games.homm3.display.town_faces import building_face, fortification_face
from tablee.games.homm3.display.unit_faces import side_stats, unit_face
from tablee.games.homm3.display.ways import Way, is_idle, way_of
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.tables import CARDS, HEROES, MORALE, OBSTACLES
from tablee.kit.hexes import position
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

__all__ = [
    "Way",
    "adventure_face",
    "building_face",
    "card_face",
    "fire_wall_face",
    "fortification_face",
    "hero_face",
    "morale_face",
    "obstacle_face",
    "option_text",
    "side_stats",
    "step_text",
    "unit_face",
    "way_of",
]


@remembered
def hero_face(pack: Pack, words: Words, hero_id: str, way: Way = "skirmish") -> Face:
    hero = pack.heroes[hero_id]
    calling, first = f"class.{hero.faction}.{hero.kind}", hero.specialties[0]
    calling = calling if calling in words else f"kind.{hero.kind}"
    is_known = (
        first == f"{hero_id}_1"
        and f"specialty.{hero_id}" in words
        and not pack.look(CARDS.id, first).name("en")
    )
    return Face(
        title=words(f"hero.{hero_id}"),
        icon=icon("hero", hero_id, pack),
        kind=hero.faction,
        subtitle=f"{words(calling)} · {words(f'faction.{hero.faction}')}",
        stats=tuple(stat(words, name, count, "H-3") for name, count in hero.statistics.items()),
        notes=(
            Note(words(f"card.{hero.ability}"), words("kind.ability"), icon("card", hero.ability, pack)),
            Note(
                words(f"specialty.{hero_id}" if is_known else f"card.{first}"),
                words("kind.specialty"),
                icon("card", first, pack),
            ),
            *HEROES.own_notes(pack, words.language, hero_id),
        ),
        footnotes=(
            Note(words(f"foot.hero.{hero.kind}"), words(f"kind.{hero.kind}"), rule="H-3"),
            *(_card_summary(pack, words, card_id, way) for card_id in (hero.ability, *hero.specialties)),
            *small_print(words, f"faction.{hero.faction}", "H-36"),
            provenance(pack, words, HEROES, hero_id),
        ),
    )


@remembered
def morale_face(pack: Pack, words: Words, id: str, way: Way = "skirmish") -> Face:
    card = pack.morale[id]
    idle = is_idle(id, way)
    return Face(
        title=words(f"morale.{id}"),
        icon=icon("morale", id, pack),
        kind=card.polarity,
        subtitle=words(f"kind.{card.polarity}"),
        notes=(Note(words(f"morale.{id}.text"), muted=idle), *MORALE.own_notes(pack, words.language, id)),
        footnotes=(
            Note(words("foot.idle_morale", way=way), rule="H-54")
            if idle
            else Note(words(f"foot.{card.polarity}"), rule="H-53" if card.polarity == "positive" else "H-54"),
            *small_print(words, f"morale.{id}"),
            provenance(pack, words, MORALE, id, "source.morale"),
        ),
    )


@remembered
def obstacle_face(pack: Pack, words: Words, token_id: str) -> Face:
    return Face(
        title=words(f"obstacle.{token_id}"),
        icon=icon("obstacle", token_id, pack),
        kind=token_id,
        subtitle=words("face.obstacle_size", n=len(pack.obstacles[token_id].cells)),
        notes=(
            Note(words("face.obstacle"), rule="H-20"),
            *OBSTACLES.own_notes(pack, words.language, token_id),
        ),
        footnotes=(Note(words("foot.obstacle"), rule="H-77"),),
        footprint=tuple(map(position, pack.obstacles[token_id].cells)),
    )


def fire_wall_face(words: Words) -> Face:
    return Face(
        title=words("obstacle.fire_wall"),
        icon=icon("obstacle", "fire_wall"),
        kind="fire_wall",
        subtitle=words("kind.spell"),
        notes=(Note(words("face.fire_wall"), rule="H-84"),),
        footnotes=tuple(small_print(words, "effect.fire_wall", "H-85")),
    )


def _card_summary(pack: Pack, words: Words, card_id: str, way: Way) -> Note:
    """A whole card on one line."""
    face = card_face(pack, words, card_id, way)
    parts = [words("phrase.titled", title=n.title, text=n.text) if n.title else n.text for n in face.notes]
    if face.stats:
        parts.append(", ".join(f"{stat.label} {stat.value}" for stat in face.stats))
    return Note(". ".join(parts) + ".", face.title, face.icon, muted=all(note.muted for note in face.notes))
