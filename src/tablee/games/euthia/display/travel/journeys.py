"""Routes as gestures."""

from collections.abc import Iterator

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.errands import one_try
from tablee.games.euthia.display.maps.sites import purpose
from tablee.games.euthia.display.travel import fares
from tablee.games.euthia.display.travel.fares import Fare
from tablee.games.euthia.display.travel.prospects import (
    fight_ahead,
    payment,
    perils,
    remark,
    until_a_surprise,
)
from tablee.games.euthia.display.travel.routes import Leg, Pathfinder, Route
from tablee.games.euthia.display.wording import place_name
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB
from tablee.games.euthia.state import World
from tablee.kit.cards import remembered
from tablee.kit.scene import Action, Forecast, Note, Tone
from tablee.kit.words import Words

MOVES = ("step", "jump", "drift")
MOST_FARES = 3


def journeys(game: World, words: Words, seat: int, offered: set[str]) -> Iterator[Action]:
    """To every hex in reach this turn, the best way first. Each of the offered moves begins one."""
    guide, begun = _Guide(game, words, seat), set()
    for routes in guide.finder.routes(guide.budget).values():
        for action in guide.ways(routes):
            begun.add(action.choices[0])
            yield action
    start = guide.finder.start
    for leg in guide.finder.legs_from(start):
        if f"{leg.verb}:{leg.hex}" in offered - begun:
            route = guide.finder.extend(start, leg)
            fare = next(each for each in guide.fares_of(route) if not each.actions)
            yield from guide.actions(route, [fare], "go")


def leap(game: World, words: Words, seat: int, choice: str, place: Hex, label: str) -> Action:
    """Straight to a hex, as by a teleport."""
    finder = Pathfinder(game, seat)
    route = finder.extend(finder.start, Leg("to", place, 0))
    notes = (*perils(finder, words, route), *purpose(game, words, seat, place))
    ahead = (Forecast(place_name(game, words, place), notes=notes), *fight_ahead(finder, words, route))
    tone: Tone = "bad" if route.risk or len(ahead) > 1 else "plain"
    return Action(
        (choice,),
        label,
        (place,),
        icon=icon("sign", "teleport"),
        tone=tone,
        forecasts=ahead,
        grave=any(one_try(game, words, place)),
    )


class _Guide:
    def __init__(self, game: World, words: Words, seat: int) -> None:
        self.game, self.words, self.seat = game, words, seat
        self.finder = Pathfinder(game, seat)
        self.is_abroad = is_abroad(game.heroes[seat].hex)
        self.budget = game.heroes[seat].tokens.get(ORB, 0) if self.is_abroad else fares.budget(game, seat)
        self._fares = [
            [Fare()] if self.is_abroad else fares.fares(game, seat, points)
            for points in range(self.budget + 1)
        ]

    def fares_of(self, route: Route) -> list[Fare]:
        is_fight = fares.needs_combat(self.game, self.seat, route.end)
        return [fare for fare in self._fares[route.points] if not (is_fight and "combat" in fare.loses)]

    def ways(self, routes: list[Route]) -> Iterator[Action]:
        """The safest route, and the shortest too if it is not fatal."""
        payable = [(route, found) for route in routes if (found := self._sensible_fares(route))]
        if not payable:
            return
        (shortest, cheapest), (safest, others) = payable[0], payable[-1]
        has_shortcut = shortest is not safest and not shortest.is_fatal
        yield from self.actions(safest, others[:MOST_FARES], "safe" if has_shortcut else "go")
        if has_shortcut:
            yield from self.actions(shortest, cheapest[:1], "short")

    def _sensible_fares(self, route: Route) -> list[Fare]:
        return fares.sensible(self.fares_of(route), fares.action_wanted(self.game, self.seat, route.end))

    def actions(self, route: Route, ways_to_pay: list[Fare], manner: str) -> Iterator[Action]:
        game, words, pack = self.game, self.words, self.game.pack
        dangers, fight = tuple(perils(self.finder, words, route)), fight_ahead(self.finder, words, route)
        verb = "die" if route.is_fatal else "fight" if fight and manner == "go" else manner
        is_grave = any(one_try(game, words, route.end))
        if is_grave and verb == "fight":
            verb = "one_try"
        title = place_name(game, words, route.end)
        site = () if is_grave else purpose(game, words, self.seat, route.end)
        path = (self.finder.start.end, *(leg.hex for leg in route.legs))
        legs, movement = until_a_surprise(self.finder, route), pack.figures.movement
        # Fares that differ only beyond a halt are one walk.
        walks: dict[tuple[str, ...], Fare] = {}
        for fare in ways_to_pay:
            walks.setdefault(tuple(fares.choices_along(legs, fare, game.turn.points, movement)), fare)
        for choices, fare in walks.items():
            yield Action(
                choices,
                _label(pack, words, verb, fare),
                (route.end,),
                icon=icon("action", fare.actions[0]) if fare.actions else icon("sign", "move"),
                tone="bad" if route.risk or fight else "plain",
                path=path,
                grave=is_grave,
                forecasts=(Forecast(title, notes=(*self._costs(route, fare), *dangers, *site)), *fight),
            )

    def _costs(self, route: Route, fare: Fare) -> Iterator[Note]:
        game, words, pack = self.game, self.words, self.game.pack
        if self.is_abroad:
            yield remark(
                pack, words, "orbs", "move", "S-142", n=route.points, left=self.budget - route.points
            )
            return
        bought = sum(pack.figures.movement[kind] for kind in fare.actions) + fare.move_tokens
        left, paid = game.turn.points + bought - route.points, payment(pack, words, fare)
        key = "paid" if paid else "points" if route.points else "free"
        yield remark(pack, words, key, "move", "E-18", n=route.points, left=left, paid=paid)
        if (wanted := fares.action_wanted(game, self.seat, route.end)) in fare.loses:
            yield remark(pack, words, "too_late", "warning", "E-18", action=wanted)


@remembered
def _label(pack: Pack, words: Words, verb: str, fare: Fare) -> str:
    label, paid = words(f"route.{verb}"), payment(pack, words, fare)
    return words("route.label", way=label, paid=" + ".join(paid)) if paid else label
