"""The Herald, each hero's breach in the Barrier, and Brasath."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import by_hero, figure_meter, tick
from tablee.games.euthia.display.faces import foe_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.land import hexes_of
from tablee.games.euthia.scenarios.arcane_dimension.herald import HERALD
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH, BREACH_REPUTATION
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Meter, Note, ours
from tablee.kit.words import Words


def meters(game: World, words: Words) -> Iterator[Meter]:
    arcana = game.story(Arcana)
    yield figure_meter(game, words, HERALD)
    yield _barrier(game, words)
    dragon = foe_face(game, words, BRASATH)
    face = replace(dragon, notes=(Note(words("brasath.text"), rule="S-153"), *dragon.notes))
    if game.fellowship:
        face = replace(
            face, stats=by_hero(game, words, "slayers", "S-223", lambda seat: tick(seat in arcana.slayers))
        )
    yield Meter(face, done=game.rules.is_over(game), cell=next(iter(hexes_of(game, (BRASATH,))), ""))


def _barrier(game: World, words: Words) -> Meter:
    breached, places = game.story(Arcana).breached, hexes_of(game, ("barrier",))
    notes = [Note(words("breach.text", n=BREACH_REPUTATION), rule="S-151")]
    notes += [
        Note(words("breach.hex", damage=ground.toughness, n=ground.wounds), rule="S-151")
        for ground in map(game.land.__getitem__, places)
    ]
    face = Face(
        words("breach"),
        icon("site", "barrier"),
        "scenario",
        "" if places else words("breach.hidden"),
        by_hero(game, words, "breach", "S-152", lambda seat: tick(seat in breached)),
        tuple(notes),
        (ours(words, "figure", "S-151"),),
    )
    return Meter(face, done=len(breached) == len(game.heroes), cell=places[0] if places else "")
