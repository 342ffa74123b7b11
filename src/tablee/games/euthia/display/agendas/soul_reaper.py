"""The Barrier, the Towers that hold it up, and Adraghor."""

from collections.abc import Iterator

from tablee.games.euthia.display.agendas.parts import by_hero, figure_meter
from tablee.games.euthia.display.faces.enemies import reward_note
from tablee.games.euthia.display.faces.figures import stronghold_health
from tablee.games.euthia.display.faces.payoffs import is_drained, payoff_notes
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import slashed
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.scenarios import TOWERS_TO_FELL
from tablee.games.euthia.plots import Reaping
from tablee.games.euthia.scenarios.soul_reaper.strongholds import (
    ADRAGHOR,
    full_health,
    is_barrier_broken,
    standing_towers,
)
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Gauge, Meter, Note, ours
from tablee.kit.words import Words


def meters(game: World, words: Words) -> Iterator[Meter]:
    reaping = game.story(Reaping)
    yield _barrier(game, words)
    yield from (_tower(game, words, colour, place) for colour, place in standing_towers(game).items())
    stats = (
        stat(words, "essence", reaping.essences, "S-93"),
        stat(words, "health", full_health(game, ADRAGHOR), "S-93"),
    )
    yield figure_meter(game, words, ADRAGHOR, *(() if is_barrier_broken(game) else stats), done=reaping.slain)


def _barrier(game: World, words: Words) -> Meter:
    reaping = game.story(Reaping)
    fame, gold = map(slashed, zip(*game.pack.adraghor.ranks, strict=True))
    face = Face(
        words("barrier"),
        icon("site", "barrier"),
        "scenario",
        stats=by_hero(game, words, "barrier", "S-92", reaping.tokens.__getitem__),
        notes=(Note(words("barrier.text", n=TOWERS_TO_FELL, fame=fame, gold=gold), rule="S-92"),),
        footnotes=(ours(words, "figure", "S-92"),),
    )
    gauge = Gauge(min(len(reaping.fallen), TOWERS_TO_FELL), TOWERS_TO_FELL, words("barrier.gauge"))
    return Meter(face, gauge, done=is_barrier_broken(game))


def _tower(game: World, words: Words, colour: str, place: Hex) -> Meter:
    pack = game.pack
    notes = (
        Note(words("barrier.tower"), rule="S-88"),
        *[Note(words("barrier.decay"), rule="S-97")] * game.is_solo,
        *payoff_notes(pack, words, f"{colour}_tower", "S-88", is_drained(game)),
        reward_note(pack, words, pack.adraghor.towers[colour].kill, "S-91", "last_blow"),
    )
    footnotes = (ours(words, "card", "S-88"),)
    face = Face(words(f"tower.{colour}"), icon("site", "tower"), "boss", notes=notes, footnotes=footnotes)
    return Meter(face, stronghold_health(game, words, colour), cell=place)
