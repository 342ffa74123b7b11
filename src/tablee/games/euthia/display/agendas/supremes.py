"""The campaign's Magic Towers, its Supreme Bosses and the Priest's quest (S-195 to S-204)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import check
from tablee.games.euthia.display.faces import magic_tower_face, supreme_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.general.towers import towers
from tablee.games.euthia.scenarios.void.supreme_bosses import TheSupremeBosses
from tablee.games.euthia.scenarios.void.towers import TheTowers, priests_cost
from tablee.games.euthia.state import World
from tablee.kit.scene import Check, Face, Meter, Note
from tablee.kit.words import Words


def side_face(game: World, words: Words, colour: str, *, weakened: bool) -> Face:
    """With a subtitle short enough to stay in sight."""
    face = supreme_face(game, words, colour, weakened=weakened)
    return replace(face, subtitle=words("void.side.green" if weakened else "void.side.red"))


def priest_meter(game: World, words: Words) -> Meter:
    is_helped, cost = game.sheet.priest_helped, cost_text(game.pack, words, priests_cost(game))
    face = Face(
        words("void.priest"),
        icon("encounter", "priest"),
        "encounter",
        notes=(Note(words("void.priest.text"), rule="S-199"),),
    )
    line = check(words("void.priest.step", cost=cost), is_helped)
    if not is_helped and game.page == TheSupremeBosses.page:
        line = replace(line, state="failed")
    return Meter(face, done=is_helped, cell=START if game.page == TheTowers.page else "", checks=(line,))


def tower_meters(game: World, words: Words) -> Iterator[Meter]:
    places = towers(game)
    for colour in game.sheet.towers:
        face, is_cleared = magic_tower_face(game, words, colour), colour in game.sheet.weakened
        line = check(words("void.tower.step", figure=game.pack.magic_towers[colour].figure), is_cleared)
        face = replace(face, subtitle="" if colour in places else words("awaited.hidden"))
        yield Meter(face, done=is_cleared, cell=places.get(colour, ""), checks=(line,))
    yield priest_meter(game, words)


def boss_meters(game: World, words: Words) -> Iterator[Meter]:
    for colour in game.sheet.towers:
        face = side_face(game, words, colour, weakened=colour in game.sheet.weakened)
        cell = game.figures.get(game.pack.magic_towers[colour].figure, "")
        yield Meter(face, done=colour in game.sheet.defeated, cell=cell, checks=(_fate(game, words, colour),))


def _fate(game: World, words: Words, colour: str) -> Check:
    tower = game.pack.magic_towers[colour]
    if colour in game.sheet.defeated:
        return Check(words("void.fate.defeated"), "done")
    if colour in game.sheet.banished:
        return Check(words("void.fate.banished"), "failed")
    return Check(
        words("void.fate.found" if tower.figure in game.figures else "void.fate.hidden", site=tower.site)
    )
