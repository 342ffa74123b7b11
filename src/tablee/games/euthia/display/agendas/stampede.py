"""The four Colonies, and Behemoth's appetite."""

from collections.abc import Iterator

from tablee.games.euthia.display.agendas.parts import Dates, by_hero, due, figure_meter
from tablee.games.euthia.display.faces.cards import meal_notes
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import NUMERALS, slashed
from tablee.games.euthia.plots import Herd
from tablee.games.euthia.scenarios.stampede import COLONIES_REPUTATION, RANK_REPUTATION
from tablee.games.euthia.scenarios.stampede.behemoth import BEHEMOTH, LEVEL_ROUNDS, preferred_level
from tablee.games.euthia.scenarios.stampede.colonies import tokens_to_save
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Gauge, Meter, Note, Stat, ours
from tablee.kit.words import Words


def meters(game: World, words: Words) -> Iterator[Meter]:
    yield from (_colony(game, words, number) for number in game.pack.colonies)
    level = stat(words, "appetite", preferred_level(max(1, game.round)), "S-37")
    yield figure_meter(game, words, BEHEMOTH, level)


def _colony(game: World, words: Words, number: int) -> Meter:
    pack, colony, needed = game.pack, game.story(Herd).colonies.get(number), tokens_to_save(len(game.heroes))
    picture = icon("site", "colony")
    notes = (Note(words("colony.text", n=needed), rule="S-42"), *meal_notes(pack, words, number))
    scoring = words("colony.scoring", spread=slashed(COLONIES_REPUTATION[1:]), ranks=slashed(RANK_REPUTATION))
    unfound = Stat(picture, words("awaited.hidden"), "?")
    face = Face(
        words("place.colony", n=number),
        picture,
        "scenario",
        "" if colony else words("awaited.chapter", chapter=NUMERALS[number]),
        by_hero(game, words, "colony", "S-47", colony.tokens.__getitem__) if colony else (unfound,),
        notes,
        (Note(scoring, rule="S-47"), ours(words, "figure", "S-43")),
    )
    if colony is None:
        return Meter(face)
    gauge = Gauge(sum(colony.tokens), needed, words("colony.gauge"))
    return Meter(face, gauge, done=colony.saved, cell=colony.hex)


def dates(game: World, words: Words) -> Dates:
    for number in LEVEL_ROUNDS[1:]:
        yield number, due(words, "appetite", icon("figure", BEHEMOTH), "S-37", level=preferred_level(number))
