"""What the scenarios' agendas share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from tablee.games.euthia.display.faces import figure_face, figure_health
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.state import World
from tablee.kit.scene import Check, Face, Meter, Note, Rung, Stat
from tablee.kit.words import Words

Dates = Iterable[tuple[int, Note]]
"""Rounds, each with something that is due in it."""


class Page(NamedTuple):
    meters: Callable[[World, Words], Iterable[Meter]] = lambda game, words: ()
    dates: Callable[[World, Words], Dates] = lambda game, words: ()
    goal: Callable[[World, Words], str] | None = None
    """For one that takes more than the scenario's message."""


def due(words: Words, name: str, picture: str, rule: str, **args: object) -> Note:
    return Note(words(f"date.{name}.text", **args), words(f"date.{name}", **args), picture, rule)


def by_hero(
    game: World, words: Words, name: str, rule: str, value: Callable[[int], object]
) -> tuple[Stat, ...]:
    """A number for each hero that has been chosen, labelled by the message `count.<name>`."""
    return tuple(
        Stat(
            icon("hero", hero.name, game.pack), words(f"count.{name}", seat=seat), str(value(seat)), rule=rule
        )
        for seat, hero in enumerate(game.heroes)
        if hero.name
    )


def tick(done: bool) -> str:
    return "✓" if done else "–"


def check(text: str, done: int, needed: int = 1) -> Check:
    progress = f"{min(done, needed)}/{needed}" if needed > 1 else ""
    return Check(text, "done" if done >= needed else "open", progress)


def medal_face(words: Words, level: str) -> Face:
    """Silver, Gold or Diamond, or else none."""
    return Face(words(f"level.{level}") if level else "", icon("sign", "medal"), f"{level or 'no'}-level")


def stage_meter(face: Face, stage: int) -> Meter:
    """One of five levels or chapters."""
    rungs = (
        Rung(numeral, f"{face.title} {numeral}", "good" if n < stage else "plain", n == stage)
        for n, numeral in enumerate(NUMERALS[1:], 1)
    )
    return Meter(face, rungs=tuple(rungs))


def figure_meter(game: World, words: Words, name: str, *stats: Stat, done: bool = False) -> Meter:
    """Until the figure is out, its first note says where it will appear."""
    face, cell = figure_face(game, words, name), game.figures.get(name, "")
    awaited = () if cell or done else (Note(words(f"awaited.{face.kind}.{name}"), rule=game.rules.rule),)
    face = replace(face, stats=stats, notes=(*awaited, *face.notes))
    return Meter(face, figure_health(game, words, name), done=done, cell=cell)
