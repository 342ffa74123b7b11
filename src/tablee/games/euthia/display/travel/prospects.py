"""What a route has in store, in words."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.duels import guard_forecast
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.colonies import protection
from tablee.games.euthia.display.maps.errands import one_try
from tablee.games.euthia.display.travel.fares import Fare
from tablee.games.euthia.display.travel.passages import Harm
from tablee.games.euthia.display.travel.routes import Pathfinder, Route
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.fellowship.partners import partners_for
from tablee.games.euthia.rules.movement import FIRE_WOUNDS
from tablee.games.euthia.scenarios.fog import FogOfNecromancy
from tablee.kit.memory import remembered
from tablee.kit.scene import Forecast, Note
from tablee.kit.words import Words


@remembered
def remark(pack: Pack, words: Words, /, key: str, sign: str, rule: str, **args: object) -> Note:
    return Note(words(f"route.{key}", **args), icon=icon("sign", sign), rule=rule)


def perils(finder: Pathfinder, words: Words, route: Route) -> Iterator[Note]:
    game = finder.game
    pack, hero = game.pack, game.heroes[finder.seat]
    if route.is_fatal:
        yield remark(pack, words, "fatal", "warning", "E-74")
    yield from one_try(game, words, route.end)
    if route.harms or route.health != hero.health:
        yield from _toll(pack, words, route.harms, hero.health, route.health)
    if route.graves:
        yield remark(pack, words, "graves", "cemetery", "S-1", n=route.graves)
    if route.surprise:
        yield from _surprises(finder, words, route)
    is_guarded = finder.passage(route.end).is_guarded
    if game.fellowship and is_guarded and not partners_for(game, finder.seat, route.end):
        yield remark(pack, words, "no_partner", "warning", "E-86", n=pack.figures.partner_reach)


@remembered
def _toll(pack: Pack, words: Words, harms: tuple[Harm, ...], before: int, after: int) -> tuple[Note, ...]:
    """On the hero's health."""
    wounds: Counter[tuple[str, str]] = Counter()
    for harm in harms:
        wounds[harm.cause, harm.rule] += harm.wounds
    notes = [
        remark(pack, words, f"wounds.{cause}", "wounds", rule, n=n) for (cause, rule), n in wounds.items()
    ]
    if healed := after - before + wounds.total():
        notes.append(remark(pack, words, "healing", "heal", "E-39", n=healed))
    if wounds and after > 0:
        notes.append(remark(pack, words, "health", "health", "E-45", n=after))
    return tuple(notes)


def _surprises(finder: Pathfinder, words: Words, route: Route) -> Iterator[Note]:
    game, pack, legs = finder.game, finder.game.pack, route.sure_legs
    if tiles := finder.passage(legs[-1].hex).reveals:
        key, rule = ("spies", "S-52") if isinstance(game.rules, FogOfNecromancy) else ("reveals", "E-11")
        yield remark(pack, words, key, "goal", rule, n=tiles)
    if len(legs) < len(route.legs):
        yield remark(pack, words, "halt.land" if tiles else "halt.grave", "move", "E-19", n=len(legs))
    if tiles and 0 < route.health <= FIRE_WOUNDS and not is_abroad(route.end):
        yield remark(pack, words, "frail", "warning", "E-38")


def fight_ahead(finder: Pathfinder, words: Words, route: Route) -> tuple[Forecast, ...]:
    if route.is_fatal or not finder.passage(route.end).is_guarded:
        return ()
    forecast = guard_forecast(finder.game, words, finder.seat, route.end, route.health)
    for mark in protection(finder.game, words, route.end):
        stake = Note(mark.label, icon=mark.icon, rule=mark.rule)
        forecast = replace(forecast, notes=(*forecast.notes, stake))
    return (forecast,)


@remembered
def payment(pack: Pack, words: Words, fare: Fare) -> tuple[str, ...]:
    moves = [words("route.move_tokens", n=fare.move_tokens)] * bool(fare.move_tokens)
    return (*(words(f"actiontoken.{kind}") for kind in fare.actions), *moves)
