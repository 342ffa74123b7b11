"""The faces of heroes and morale cards."""

from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.icons import icon, stat
from tablee.games.homm3.display.signs import provenance, small_print
from tablee.games.homm3.display.ways import Way, is_idle
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.tables import CARDS, HEROES, MORALE
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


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


def _card_summary(pack: Pack, words: Words, card_id: str, way: Way) -> Note:
    """A whole card on one line."""
    face = card_face(pack, words, card_id, way)
    parts = [words("phrase.titled", title=n.title, text=n.text) if n.title else n.text for n in face.notes]
    if face.stats:
        parts.append(", ".join(f"{stat.label} {stat.value}" for stat in face.stats))
    return Note(". ".join(parts) + ".", face.title, face.icon, muted=all(note.muted for note in face.notes))
