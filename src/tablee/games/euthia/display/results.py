"""How a game ended, and its final scoring (E-78)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.games.euthia.display.agendas import agenda, fellowship, paths, supremes
from tablee.games.euthia.display.agendas.parts import medal_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS, chapter_numeral
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.fellowship.successes import LEVELS
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.scenarios.paths.bosses import final_boss
from tablee.games.euthia.scenarios.paths.journey import open_cards
from tablee.games.euthia.scenarios.void import PAGES
from tablee.games.euthia.state import World
from tablee.kit.scene import Check, Face, Meter, Result, Tally
from tablee.kit.words import Words


def result(game: World, words: Words, outcome: Outcome) -> Result:
    lines, ending = [tallies(game, seat) for seat in game.seats], outcome.ending
    if game.campaign:
        headline, text, meters = _campaign(game, words, ending)
    elif isinstance(game.plot, Journey):
        headline, text, meters = _adventure(game, words, ending)
    else:
        headline, text, meters = _scenario(game, words, outcome)
    return Result(
        headline,
        text,
        words("result.score"),
        tuple(
            Tally(words(f"tally.{name}", figures=game.pack.figures), tuple(each[name] for each in lines))
            for name in lines[0]
        ),
        medal_face(words, ending) if ending in LEVELS else None,
        meters,
    )


Account = tuple[str, str, tuple[Meter, ...]]
"""A headline, what happened, and what was asked."""


def _scenario(game: World, words: Words, outcome: Outcome) -> Account:
    fate = "failure" if outcome.ending == "failure" else "success"
    key = f"result.{game.page}.{fate}"
    shortfall = tuple(_shortfall(game, words)) if fate == "failure" else ()
    if game.has_rivals:
        return (
            words("result.winners", seats=outcome.winners, n=len(outcome.winners)),
            words(key, round=game.round),
            shortfall,
        )
    if not game.fellowship:
        return words(f"result.{fate}"), words(key, round=game.round), shortfall
    text = words(own if (own := f"{key}.fellowship") in words else key, round=game.round)
    return words(f"result.{fate}"), text, tuple(fellowship.verdicts(game, words))


def _shortfall(game: World, words: Words) -> Iterator[Meter]:
    """Where the scenario's gauges stood. A boss's is the health that it had left."""
    checks = tuple(
        Check(meter.face.title, "done")
        if meter.done
        else Check(f"{meter.face.title} ({gauge.label.lower()})", "failed", f"{gauge.value}/{gauge.most}")
        for meter in agenda(game, words).meters
        if (gauge := meter.gauge)
    )
    if checks:
        yield Meter(Face(words("goal"), icon("sign", "goal"), "scenario"), checks=checks)


def _adventure(game: World, words: Words, ending: str) -> Account:
    journey = game.story(Journey)
    fate = "unmedalled" if ending == "success" else journey.fate or "unfinished"
    text = words(
        f"result.paths.{fate}", round=game.round, boss=final_boss(game), level=NUMERALS[journey.level]
    )
    if ending != "failure":
        return words("result.success"), text, ()
    cards = (paths.card_meter(game, words, key) for key in open_cards(game))
    return words("result.failure"), text, tuple(map(_missed, cards))


def _campaign(game: World, words: Words, ending: str) -> Account:
    headline = words(f"result.void.{ending}")
    if game.page != PAGES[-1]:
        return (
            headline,
            words("result.void.late", round=game.round, numeral=chapter_numeral(game.page)),
            (),
        )
    text = words(
        f"result.void.{ending}.text", round=game.round, n=len(game.sheet.defeated), bosses=len(game.heroes)
    )
    bosses = (
        replace(each, checks=(Check(words("void.fate.spared"), "failed"),))
        if each.checks[0].state == "open"
        else each
        for each in supremes.boss_meters(game, words)
    )
    return headline, text, tuple(bosses)


def _missed(meter: Meter) -> Meter:
    checks = (replace(each, state="failed") if each.state == "open" else each for each in meter.checks)
    return replace(meter, face=replace(meter.face, subtitle=""), checks=tuple(checks))
