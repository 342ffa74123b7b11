"""Each scenario's goal, its meters and the rounds to come."""

from collections import defaultdict
from collections.abc import Iterator

from tablee.games.euthia.display.agendas import (
    dimension,
    faces,
    fellowship,
    fog,
    head_hunter,
    paths,
    soul_reaper,
    stampede,
    supremes,
    underworld,
    void,
)
from tablee.games.euthia.display.agendas.parts import Page, due
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.scenarios import (
    ARCANE_DIMENSION,
    FACES,
    FOG,
    HEAD_HUNTER,
    SOUL_REAPER,
    STAMPEDE,
    UNDERWORLD,
)
from tablee.games.euthia.state import World
from tablee.kit.scene import Agenda, Date, Meter, Note
from tablee.kit.words import Words

_PAGES = {
    STAMPEDE: Page(stampede.meters, stampede.dates),
    FOG: Page(fog.meters, fog.dates),
    HEAD_HUNTER: Page(head_hunter.meters, head_hunter.dates),
    SOUL_REAPER: Page(soul_reaper.meters),
    FACES: Page(faces.meters, faces.dates),
    UNDERWORLD: Page(underworld.meters),
    ARCANE_DIMENSION: Page(dimension.meters),
    "paths": Page(paths.meters, paths.dates, paths.goal),
    "void1": Page(void.liberation, goal=void.goal),
    "void2": Page(void.rites, goal=void.goal),
    "void3": Page(void.legends, goal=void.goal),
    "void4": Page(supremes.tower_meters, goal=void.goal),
    "void5": Page(supremes.boss_meters, goal=void.goal),
}


def agenda(game: World, words: Words) -> Agenda:
    page = _PAGES.get(game.page, Page())
    goal = Note((page.goal or _goal)(game, words), words("goal"), icon("sign", "goal"), game.rules.rule)
    return Agenda(goal, tuple(_meters(game, words, page)), _dates(game, words, page), game.rules.is_met(game))


def _goal(game: World, words: Words) -> str:
    key = f"goal.{game.page}.text"
    key = own if game.fellowship and (own := f"{key}.fellowship") in words else key
    text = words(key, last=game.last_round, colonies=len(game.pack.colonies))
    return f"{text} {words('goal.bonus', n=game.setup.bonus)}" if game.setup.bonus else text


def _meters(game: World, words: Words, page: Page) -> Iterator[Meter]:
    if game.campaign:
        yield void.chapter_meter(game, words)
    if game.fellowship:
        yield from fellowship.card_meters(game, words)
    yield from page.meters(game, words)
    if game.fellowship and not game.campaign:
        yield fellowship.level_meter(game, words)


def _dates(game: World, words: Words, page: Page) -> tuple[Date, ...]:
    is_won = game.rules.is_over(game) and game.rules.is_met(game)
    last, events = game.round if is_won else game.last_round, defaultdict(list)
    if game.acid:
        events[game.round + 1].append(due(words, "acid", icon("sign", "acid"), "S-22", n=len(game.acid)))
    for number, note in page.dates(game, words):
        events[number].append(note)
    events[last].append(
        due(
            words,
            "end.met" if is_won else "end.void" if game.campaign else "end",
            icon("sign", "last_round"),
            "S-32",
        )
    )
    return tuple(
        Date(n, "done" if n < game.round else "now" if n == game.round else "next", tuple(events[n]))
        for n in range(1, last + 1)
    )
