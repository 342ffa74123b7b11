"""Heroes, familiars, guards and figures."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.faces import (
    elemental_face,
    familiar_face,
    figure_face,
    figure_health,
    hero_face,
)
from tablee.games.euthia.display.faces.heroes import health_of
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.ids import familiar_id, figure_id, hero_id, monster_id
from tablee.games.euthia.display.maps.campaign import holder_face
from tablee.games.euthia.display.maps.colonies import protection
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.maps.sites import guard_notes, holding_notes
from tablee.games.euthia.display.mates import has_played
from tablee.games.euthia.display.wording import effects_text, place_name
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.rules.guards import elite_for, guard_deck
from tablee.games.euthia.rules.land import CORRUPTED
from tablee.games.euthia.scenarios.paths.landmarks import GHOST, STONE_HEAD
from tablee.games.euthia.scenarios.paths.quests import RUNESTONE
from tablee.games.euthia.state import Ground, World
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Piece
from tablee.kit.words import Words

RANKS = ("", "bronze", "silver", "gold")
DRAWN = (STONE_HEAD, GHOST, RUNESTONE)
"""The figures that have a drawing of their own."""


def pieces(game: World, words: Words) -> Iterator[Piece]:
    pack = game.pack
    for place, ground in game.land.items():
        if ground.monster:
            name, held = place_name(game, words, place), holding_notes(game, words, place)
            guard = _guard(pack, words, place, name, ground, held, elite_for(game, ground))
            yield replace(guard, marks=marks) if (marks := protection(game, words, place)) else guard
        if ground.held and (holder := holder_face(game, words, place)):
            guards = guard_notes(pack, words, ground, elite_for(game, ground))
            face = replace(holder, notes=(*holding_notes(game, words, place), *guards, *holder.notes))
            yield Piece(f"holder:{place}", place, None, face)
        if ground.corrupted:
            face = replace(elemental_face(pack, words, CORRUPTED), kind="corruption")
            yield Piece(f"corruption:{place}", place, None, face)
    for name, place in game.figures.items():
        face, health = figure_face(game, words, name), figure_health(game, words, name)
        if name in DRAWN:
            face = replace(face, kind=name.replace("_", "-"))
        yield Piece(figure_id(name), place, None, face, health=health)
    for seat, hero in enumerate(game.heroes):
        if hero.name:
            face = replace(hero_face(pack, words, hero.name), subtitle=words("hex.owner", seat=seat))
            is_active = game.active is not None and game.active.seat == seat
            health, is_spent = health_of(pack, words, hero), has_played(game, seat)
            yield Piece(hero_id(seat), hero.hex, seat, face, health=health, active=is_active, spent=is_spent)
        if hero.familiar and hero.familiar.hex:
            face = familiar_face(pack, words, hero.familiar.kind, hero.familiar.alignment)
            yield Piece(familiar_id(seat), hero.familiar.hex, seat, face)


@remembered
def _guard(
    pack: Pack, words: Words, place: Hex, name: str, ground: Ground, held: tuple[Note, ...], elite: str
) -> Piece:
    """Its card is drawn only when it is fought."""
    face = _unknown_enemy(pack, words, guard_deck(ground))
    face = replace(face, subtitle=name, notes=(*face.notes, *held, *guard_notes(pack, words, ground, elite)))
    return Piece(monster_id(place), place, None, face, RANKS[ground.monster], stats=face.stats)


@remembered
def _unknown_enemy(pack: Pack, words: Words, deck: str) -> Face:
    keys = list(dict.fromkeys(deck_lists(pack)[deck]))
    enemies = [pack.enemies[key] for key in keys]
    kind, level, is_known = enemies[0].kind, enemies[0].level, len(keys) == 1
    notes: list[Note] = [
        hex_note(
            pack,
            words,
            "enemy.known" if is_known else "enemy",
            "E-59",
            "health",
            least=min(each.health for each in enemies),
            most=max(each.health for each in enemies),
            low=min(min(each.wounds) for each in enemies),
            high=max(max(each.wounds) for each in enemies),
        ),
        hex_note(
            pack, words, "reward", "E-68", "reputation", reward=effects_text(pack, words, enemies[0].reward)
        ),
    ]
    return Face(
        words(f"enemy.{keys[0]}")
        if is_known
        else words("foe.minion" if kind == "minion" else "hex.monster", level=level),
        icon("enemy", keys[0], pack) if is_known else icon("hex", f"monster{level}"),
        kind,
        stats=(stat(words, "level", level, "E-59"),),
        notes=tuple(notes),
    )
