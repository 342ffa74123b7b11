"""What a route has in store, in words."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.euthia.display.duels import guard_forecast
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.errands import one_try
from tablee.games.euthia.display.travel.fares import Fare
from tablee.games.euthia.display.travel.routes import Leg, Pathfinder, Route
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.fellowship.partners import partners_for
from tablee.games.euthia.rules.movement import FIRE_WOUNDS
from tablee.games.euthia.scenarios.fog import SPYGLASS, FogOfNecromancy
from tablee.kit.cards import remembered
from tablee.kit.scene import Forecast, Note
from tablee.kit.words import Words


@remembered
def remark(pack: Pack, words: Words, /, key: str, sign: str, rule: str, **args: object) -> Note:
    return Note(words(f"route.{key}", **args), icon=icon("sign", sign), rule=rule)


def perils(finder: Pathfinder, words: Words, route: Route) -> Iterator[Note]:
    game, passages = finder.game, [finder.passage(leg.hex) for leg in route.legs]
    pack, hero = game.pack, game.heroes[finder.seat]
    if route.is_fatal:
        yield remark(pack, words, "fatal", "warning", "E-74")
    yield from one_try(game, words, route.end)
    wounds: Counter[tuple[str, str]] = Counter()
    for harm in (harm for each in passages for harm in each.harms):
        wounds[harm.cause, harm.rule] += harm.wounds
    for (cause, rule), n in wounds.items():
        yield remark(pack, words, f"wounds.{cause}", "wounds", rule, n=n)
    if healed := route.health - hero.health + wounds.total():
        yield remark(pack, words, "healing", "heal", "E-39", n=healed)
    if wounds and not route.is_fatal:
        yield remark(pack, words, "health", "health", "E-45", n=route.health)
    if graves := sum(each.is_grave for each in passages):
        yield remark(pack, words, "graves", "cemetery", "S-1", n=graves)
    legs = until_a_surprise(finder, route)
    if tiles := _tiles_revealed(finder, legs[-1].hex):
        key, rule = ("spies", "S-52") if isinstance(game.rules, FogOfNecromancy) else ("reveals", "E-11")
        yield remark(pack, words, key, "goal", rule, n=tiles)
    if len(legs) < len(route.legs):
        yield remark(pack, words, "halt.land" if tiles else "halt.grave", "move", "E-19", n=len(legs))
    if tiles and 0 < route.health <= FIRE_WOUNDS and not is_abroad(route.end):
        yield remark(pack, words, "frail", "warning", "E-38")
    if game.fellowship and passages[-1].is_guarded and not partners_for(game, finder.seat, route.end):
        yield remark(pack, words, "no_partner", "warning", "E-86", n=pack.figures.partner_reach)


def until_a_surprise(finder: Pathfinder, route: Route) -> tuple[Leg, ...]:
    """New land or a Cemetery may make the rest of a route a bad idea, so one click walks no farther."""
    for n, leg in enumerate(route.legs, 1):
        if finder.passage(leg.hex).is_grave or _tiles_revealed(finder, leg.hex):
            return route.legs[:n]
    return route.legs


def _tiles_revealed(finder: Pathfinder, place: Hex) -> int:
    game, tiles = finder.game, len(finder.passage(place).reveals)
    if not tiles or is_abroad(place):
        return tiles
    if isinstance(game.rules, FogOfNecromancy):
        tiles = min(tiles, game.heroes[finder.seat].tokens.get(SPYGLASS, 0))
    return min(tiles, len(game.stack))


def fight_ahead(finder: Pathfinder, words: Words, route: Route) -> tuple[Forecast, ...]:
    if route.is_fatal or not finder.passage(route.end).is_guarded:
        return ()
    return (guard_forecast(finder.game, words, finder.seat, route.end, route.health),)


@remembered
def payment(pack: Pack, words: Words, fare: Fare) -> tuple[str, ...]:
    moves = [words("route.move_tokens", n=fare.move_tokens)] * bool(fare.move_tokens)
    return (*(words(f"actiontoken.{kind}") for kind in fare.actions), *moves)
