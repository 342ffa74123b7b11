"""Each scenario's goal, its meters and the rounds to come."""

from collections import defaultdict

from tablee.games.euthia.display.agendas import (
    dimension,
    faces,
    fog,
    head_hunter,
    soul_reaper,
    stampede,
    underworld,
)
from tablee.games.euthia.display.agendas.parts import Page, due
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.state import World
from tablee.kit.scene import Agenda, Date, Note
from tablee.kit.words import Words

_PAGES = {
    "1": Page(stampede.meters, stampede.dates),
    "2": Page(fog.meters, fog.dates),
    "3": Page(head_hunter.meters, head_hunter.dates),
    "4": Page(soul_reaper.meters),
    "5": Page(faces.meters, faces.dates),
    "6": Page(underworld.meters),
    "7": Page(dimension.meters),
}


def agenda(game: World, words: Words) -> Agenda:
    page, is_met = _PAGES[game.page], game.rules.is_met(game)
    text = words(f"goal.{game.page}.text", last=game.last_round, colonies=len(game.pack.colonies))
    if game.setup.bonus:
        text += f" {words('goal.bonus', n=game.setup.bonus)}"
    goal = Note(text, words("goal"), icon("sign", "goal"), game.rules.rule)
    return Agenda(goal, tuple(page.meters(game, words)), _dates(game, words, page, is_met), is_met)


def _dates(game: World, words: Words, page: Page, is_met: bool) -> tuple[Date, ...]:
    last, events = game.round if is_met else game.last_round, defaultdict(list)
    if game.acid:
        events[game.round + 1].append(due(words, "acid", icon("sign", "acid"), "S-22", n=len(game.acid)))
    for number, note in page.dates(game, words):
        events[number].append(note)
    events[last].append(due(words, "end.met" if is_met else "end", icon("sign", "last_round"), "S-32"))
    return tuple(
        Date(n, "done" if n < game.round else "now" if n == game.round else "next", tuple(events[n]))
        for n in range(1, last + 1)
    )
