"""What a pack goes through before it is offered. The effort is counted, so every machine gives one verdict.

Each row that it changes is drawn, each scenario is set up for each player count, and bots play a few games.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import cycle
from typing import NamedTuple

from msgspec import Struct

from tablee.bots import bot
from tablee.engine.match import Match
from tablee.engine.scenario import short_id
from tablee.games import box_of, find_box, find_scenario
from tablee.kit.content import SCENARIOS
from tablee.kit.words import LANGUAGES, Language
from tablee.packs.edition import Edition
from tablee.packs.problems import Problem, words_in

FEWEST_GAMES, MOST_GAMES = 4, 12
MOST_DECISIONS = {"greedy": 250, "random": 1000}
"""Of one game, which then stops where it is."""
LOOK_EVERY = 25
"""Decisions between two scenes."""


class Verdict(Struct, frozen=True):
    games: int
    problems: tuple[Problem, ...]


class Trial(NamedTuple):
    scenario: str
    players: int
    options: Mapping[str, str]


def try_out(edition: Edition, language: Language) -> Verdict:
    words, contents = words_in(language), edition.contents
    problems: dict[str, Problem] = {}

    @contextmanager
    def trying(key: str, **details: object) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            problems.setdefault(cause, Problem(words(key, cause=cause, **details)))

    touched = {
        table: [id for id in rows if rows[id] != "removed"] for table, rows in edition.changes().items()
    }
    for table, ids in touched.items():
        for id in ids:
            with trying("trial.drawing", sheet=contents.title(language, table), id=id):
                for each in LANGUAGES:
                    contents.picture(edition.pack, each, table, id)
    for trial in _set_ups(edition):
        with trying("trial.set_up", scenario=trial.scenario, n=trial.players):
            _look(_begin(edition, trial, seed=0), None)
    untried = {id for ids in touched.values() for id in ids if not id.isdecimal()}
    games = [] if problems else plan_games(edition)
    for seed, (trial, name) in enumerate(zip(games, cycle(MOST_DECISIONS))):
        with trying("trial.game", scenario=trial.scenario, n=trial.players):
            _play(_begin(edition, trial, seed), name, seed, untried)
    return Verdict(len(games), tuple(problems.values()))


def plan_games(edition: Edition) -> list[Trial]:
    """Made scenarios, those whose page changed, options that name a changed row, then some others."""
    changes = edition.changes()
    counts = {trial.scenario: trial.players for trial in _set_ups(edition)}
    trials = [Trial(id, players, {}) for id, players in counts.items()]
    aimed = [trial for trial in trials if _is_page_changed(edition, trial.scenario, changes)]
    aimed.sort(key=lambda trial: trial.scenario not in edition.made_scenarios)
    unnamed = {id for rows in changes.values() for id in rows if not id.isdecimal()}
    for trial in trials:
        base, pack = edition.resolve(trial.scenario)
        for name, option in find_scenario(base).using(pack).options_for(trial.players).items():
            aimed += (trial._replace(options={name: value}) for value in option.values if value in unnamed)
            unnamed -= set(option.values)
    spread = trials[:: max(1, len(trials) // FEWEST_GAMES)]
    rest = [trial for trial in spread if trial not in aimed]
    return [*aimed, *rest][:MOST_GAMES]


def _is_page_changed(edition: Edition, scenario: str, changes: Mapping[str, Mapping[str, str]]) -> bool:
    own = short_id(scenario)
    rows = {SCENARIOS: own} | edition.contents.page(edition.pack, own)
    return scenario in edition.made_scenarios or any(
        id in changes.get(table, ()) for table, id in rows.items()
    )


def _set_ups(edition: Edition) -> Iterator[Trial]:
    for id in (*(scenario.id for scenario in find_box(edition.game).scenarios), *edition.made_scenarios):
        yield from (Trial(id, players, {}) for players in find_scenario(edition.resolve(id)[0]).players)


def _begin(edition: Edition, trial: Trial, seed: int) -> Match:
    base, pack = edition.resolve(trial.scenario)
    return Match.begin(find_scenario(base), trial.players, seed, trial.options, pack)


def _play(match: Match, name: str, seed: int, untried: set[str]) -> None:
    """The first choice that names a changed row is taken, whatever the bot thinks of it."""
    player = bot(name, seed)
    for count in range(MOST_DECISIONS[name]):
        if match.outcome is not None:
            break
        decision = match.decisions[count % len(match.decisions) if match.decisions[0].shared else 0]
        naming = (choice.id for choice in decision.choices if not untried.isdisjoint(_names(choice.id)))
        aimed = next(naming, None) if untried else None
        if aimed or not count % LOOK_EVERY:
            _look(match, decision.seat)
        untried -= _names(aimed or "")
        match.play(decision.seat, aimed or player.choose(match, decision.seat))
    box = box_of(match.scenario)
    for seat in range(match.players):
        _look(match, seat)
    for language in LANGUAGES:
        view, words = match.view(0), box.words(language, _seat_names(match), match.game.pack)
        for event in match.log(0):
            box.narrate(event, view, words)


def _names(choice: str) -> set[str]:
    return {*re.findall(r"[\w-]+", choice), *re.findall(r"\w+", choice)}


def _look(match: Match, seat: int | None) -> None:
    box, view = box_of(match.scenario), match.view(seat)
    for language in LANGUAGES:
        box.scene(view, box.words(language, _seat_names(match), match.game.pack))


def _seat_names(match: Match) -> list[str]:
    return [str(seat + 1) for seat in range(match.players)]
