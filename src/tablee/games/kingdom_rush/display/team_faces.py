"""The faces of the team's cards: towers, heroes, abilities and spells."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.kingdom_rush.display.attacks import (
    range_notes,
    reach_of,
    shapes_of,
    spread_notes,
    tower_shapes,
)
from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.pack import SOLDIER, Attack, Pack, TowerCard
from tablee.games.kingdom_rush.state import OFF_MAP, Blink, Hero, Kingdom, Orders, Volley
from tablee.games.kingdom_rush.tables import ABILITIES, HEROES, SPELLS, TOWERS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words

_ON_THE_BENCH = "face.hero.bench"


@remembered
def tower_face(pack: Pack, words: Words, id: str) -> Face:
    card = pack.towers[id]
    face = Face(
        title=words(f"tower.{id}"),
        icon=icon("tower", id, pack),
        kind=card.kind,
        subtitle=words("face.tower", kind=card.kind, level=f"{card.level}{card.branch}"),
        notes=(_tower_note(words, card), *spread_notes(words, card.attack)),
        footnotes=(*_tower_footnotes(pack, words, card), ours(words, "tower", "K-110")),
        shapes=tower_shapes(pack, words, id),
        reach=reach_of(pack, card.attack),
    )
    return TOWERS.dressed(face, pack, words.language, id)


def _deals_tiles(card: TowerCard) -> bool:
    return any(shot.tile != SOLDIER for shot in card.attack.shots)


def _tower_note(words: Words, card: TowerCard) -> Note:
    if _deals_tiles(card):
        return Note(words(f"cover.{card.damage}"), icon=icon("cover", card.damage), rule="K-17")
    return Note(words("face.soldiers"), icon=icon("cover", SOLDIER), rule="K-35")


def _tower_footnotes(pack: Pack, words: Words, card: TowerCard) -> Iterator[Note]:
    if _deals_tiles(card):
        yield Note(words("foot.free" if card.attack.free else "foot.fixed"), rule="K-15")
    if any(shot.tile == SOLDIER for shot in card.attack.shots):
        yield Note(words("foot.soldiers"), rule="K-35")
    if card.kind == "barracks":
        yield Note(words("foot.barracks"), rule="K-10")
    for id, other in pack.towers.items():
        if (other.kind, other.level) == (card.kind, card.level + 1):
            text = words("foot.upgrade", tower=id, level=f"{other.level}{other.branch}")
            yield Note(text, icon=icon("tower", id, pack), rule="K-13")
    if card.price is not None:
        yield Note(words("foot.price", n=card.price), icon=icon("sign", "crystals"), rule="K-41")


@remembered
def hero_face(pack: Pack, words: Words, id: str) -> Face:
    card = pack.heroes[id]
    face = Face(
        title=words(f"hero.{id}"),
        icon=icon("hero", id, pack),
        kind="hero",
        subtitle=words("kind.hero"),
        stats=(stat(words, "health", card.health, "K-27"), stat(words, "move", card.move, "K-22")),
        footnotes=(
            Note(words("foot.hero"), rule="K-22"),
            Note(words("foot.hero_holds"), rule="K-35"),
            ours(words, "hero", "K-111"),
        ),
    )
    return HEROES.dressed(_with_attack(pack, words, face, card.attack), pack, words.language, id)


def hero_now(game: Kingdom, words: Words, hero: Hero) -> Face:
    """With its health and its abilities as they stand."""
    condition = _condition(game, hero)
    return _hero_now(game.pack, words, hero.card, hero.health, condition, hero.abilities, hero.exhausted)


@remembered
def _hero_now(
    pack: Pack,
    words: Words,
    id: str,
    health: int,
    condition: str,
    abilities: tuple[str, ...],
    exhausted: tuple[str, ...],
) -> Face:
    face = hero_face(pack, words, id)
    notes = (ability_note(pack, words, each, each in exhausted) for each in abilities)
    value = f"{health}/{pack.heroes[id].health}"
    return replace(
        face,
        kind="bench" if condition == _ON_THE_BENCH else face.kind,
        subtitle=words(condition),
        stats=(stat(words, "health", value, "K-27", "bad" if health <= 1 else "plain"), *face.stats[1:]),
        footnotes=(*notes, *face.footnotes),
    )


def _condition(game: Kingdom, hero: Hero) -> str:
    if not hero.health:
        returns = hero.role == "main" and game.pack.difficulties[game.difficulty].regeneration
        return "face.hero.fallen" if returns else "face.hero.lost"
    if hero.activated and not _is_acting(game, hero):
        return "face.hero.returning" if hero.space == OFF_MAP else "face.hero.activated"
    return _ON_THE_BENCH if hero.role == "bench" else "kind.hero"


def _is_acting(game: Kingdom, hero: Hero) -> bool:
    match game.players[hero.seat].task:
        case Orders(id) | Blink(id) | Volley(by="hero", attacker=id):
            return game.heroes[id] is hero
    return False


@remembered
def ability_face(pack: Pack, words: Words, id: str, exhausted: bool = False) -> Face:
    card = pack.abilities[id]
    notes = [Note(words(f"effect.{card.effect}"), rule="K-111")] if card.effect else []
    if card.heal:
        notes.append(Note(words("effect.heal", n=card.heal), icon=icon("sign", "health"), rule="K-111"))
    face = Face(
        title=words(f"ability.{id}"),
        icon=icon("ability", id, pack),
        kind="ability",
        subtitle=words("face.exhausted") if exhausted else words("face.ability", n=card.tier),
        stats=(stat(words, "exhausted", "", "K-26", "bad"),) if exhausted else (),
        notes=tuple(notes),
        footnotes=(Note(words("foot.ability"), rule="K-26"), ours(words, "ability", "K-111")),
    )
    face = ABILITIES.dressed(_with_attack(pack, words, face, card.attack), pack, words.language, id)
    return replace(face, notes=tuple(replace(note, muted=exhausted) for note in face.notes))


@remembered
def ability_note(pack: Pack, words: Words, id: str, exhausted: bool = False) -> Note:
    """A whole ability on one line."""
    face = ability_face(pack, words, id)
    parts = [words("face.deals", shapes=[shape.label for shape in face.shapes])] if face.shapes else []
    text = " ".join([*parts, *(note.text for note in face.notes)])
    return Note(text, face.title, face.icon, "K-111", muted=exhausted)


@remembered
def spell_face(pack: Pack, words: Words, id: str) -> Face:
    card = pack.spells[id]
    face = Face(
        title=words(f"spell.{id}"),
        icon=icon("spell", id, pack),
        kind="spell",
        subtitle=words("face.spell", n=card.tier) if card.tier else words("kind.spell"),
        notes=(Note(words(f"effect.{card.effect}"), rule="K-112"),) if card.effect else (),
        footnotes=(Note(words("foot.spell"), rule="K-54"), ours(words, "spell", "K-112")),
    )
    return SPELLS.dressed(_with_attack(pack, words, face, card.attack), pack, words.language, id)


def _with_attack(pack: Pack, words: Words, face: Face, attack: Attack | None) -> Face:
    """Heroes and spells deal true damage, with free manipulation (K-26, K-55)."""
    if attack is None:
        return face
    return replace(
        face,
        notes=(*range_notes(pack, words, attack), *face.notes),
        footnotes=(Note(words("foot.true"), icon=icon("cover", "true"), rule="K-18"), *face.footnotes),
        shapes=shapes_of(pack, words, attack, "true", None),
        reach=reach_of(pack, attack),
    )
