"""What the scenarios' agendas share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from tablee.games.euthia.display.faces import figure_face, figure_health
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.state import World
from tablee.kit.scene import Meter, Note, Stat
from tablee.kit.words import Words

Dates = Iterable[tuple[int, Note]]
"""Rounds, each with something that is due in it."""


class Page(NamedTuple):
    meters: Callable[[World, Words], Iterable[Meter]]
    dates: Callable[[World, Words], Dates] = lambda game, words: ()


def due(words: Words, name: str, picture: str, rule: str, **args: object) -> Note:
    return Note(words(f"date.{name}.text", **args), words(f"date.{name}", **args), picture, rule)


def by_hero(
    game: World, words: Words, name: str, rule: str, value: Callable[[int], object]
) -> tuple[Stat, ...]:
    """A number for each hero that has been chosen, labelled by the message `count.<name>`."""
    return tuple(
        Stat(icon("hero", hero.name), words(f"count.{name}", seat=seat), str(value(seat)), rule=rule)
        for seat, hero in enumerate(game.heroes)
        if hero.name
    )


def tick(done: bool) -> str:
    return "✓" if done else "–"


def figure_meter(game: World, words: Words, name: str, *stats: Stat, done: bool = False) -> Meter:
    """Until the figure is out, its first note says where it will appear."""
    face, cell = figure_face(game, words, name), game.figures.get(name, "")
    awaited = () if cell or done else (Note(words(f"awaited.{face.kind}.{name}"), rule=game.rules.rule),)
    face = replace(face, stats=stats, notes=(*awaited, *face.notes))
    return Meter(face, figure_health(game, words, name), done=done, cell=cell)
