"""Routes as gestures."""

from collections.abc import Iterator
from typing import NamedTuple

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
)
from tablee.games.euthia.display.travel.routes import Leg, Pathfinder, Route
from tablee.games.euthia.display.wording import place_name
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB
from tablee.games.euthia.state import World
from tablee.kit.memory import remembered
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
            yield from guide.first_step(route)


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


class _Ticket(NamedTuple):
    """A fare, and what a gesture says of it."""

    fare: Fare
    icon: str
    notes: tuple[Note, ...]


class _Guide:
    def __init__(self, game: World, words: Words, seat: int) -> None:
        self.game, self.words, self.seat = game, words, seat
        self.finder = Pathfinder(game, seat)
        self.is_abroad = is_abroad(game.heroes[seat].hex)
        self.budget = game.heroes[seat].tokens.get(ORB, 0) if self.is_abroad else fares.budget(game, seat)
        self._tickets: dict[tuple[int, bool, str], list[_Ticket]] = {}

    def ways(self, routes: list[Route]) -> list[Action]:
        """The safest route, and the shortest too if it is not fatal."""
        aim = self._aim(routes[0].end)
        payable = [(route, found) for route in routes if (found := self._sensible(route.points, *aim))]
        if not payable:
            return []
        (shortest, cheapest), (safest, others) = payable[0], payable[-1]
        if shortest is safest or shortest.is_fatal:
            return self._actions(safest, others, "go")
        return self._actions(safest, others, "safe") + self._actions(shortest, cheapest[:1], "short")

    def first_step(self, route: Route) -> list[Action]:
        """Paid with no action token."""
        is_fight, wanted = self._aim(route.end)
        fare = next(each for each in self._fares(route.points, is_fight) if not each.actions)
        return self._actions(route, [self._ticket(route.points, fare, wanted)], "go")

    def _aim(self, place: Hex) -> tuple[bool, str]:
        """Whether the hero must fight there, and the action to keep for it."""
        game, seat = self.game, self.seat
        return fares.needs_combat(game, seat, place), fares.action_wanted(game, seat, place)

    def _fares(self, points: int, is_fight: bool) -> list[Fare]:
        found = (Fare(),) if self.is_abroad else fares.fares(self.game, self.seat, points)
        return [fare for fare in found if not (is_fight and "combat" in fare.loses)]

    def _sensible(self, points: int, is_fight: bool, wanted: str) -> list[_Ticket]:
        key = points, is_fight, wanted
        if key not in self._tickets:
            found = fares.sensible(self._fares(points, is_fight), wanted)[:MOST_FARES]
            self._tickets[key] = [self._ticket(points, fare, wanted) for fare in found]
        return self._tickets[key]

    def _ticket(self, points: int, fare: Fare, wanted: str) -> _Ticket:
        pack, words = self.game.pack, self.words
        if self.is_abroad:
            cost = remark(pack, words, "orbs", "move", "S-142", n=points, left=self.budget - points)
            return _Ticket(fare, icon("sign", "move"), (cost,))
        return _paid_ticket(pack, words, points, self.game.turn.points, fare, wanted)

    def _actions(self, route: Route, tickets: list[_Ticket], manner: str) -> list[Action]:
        game, words, pack = self.game, self.words, self.game.pack
        fight = fight_ahead(self.finder, words, route)
        verb = "die" if route.is_fatal else "fight" if fight and manner == "go" else manner
        is_grave = any(one_try(game, words, route.end))
        if is_grave and verb == "fight":
            verb = "one_try"
        title = place_name(game, words, route.end)
        site = () if is_grave else purpose(game, words, self.seat, route.end)
        ahead = (*perils(self.finder, words, route), *site)
        path = (self.finder.start.end, *[leg.hex for leg in route.legs])
        legs, movement = route.sure_legs, pack.figures.movement
        # Fares that differ only beyond a halt are one walk.
        walks: dict[tuple[str, ...], _Ticket] = {}
        for ticket in tickets:
            walks.setdefault(fares.choices_along(legs, ticket.fare, game.turn.points, movement), ticket)
        return [
            Action(
                choices,
                _label(pack, words, verb, ticket.fare),
                (route.end,),
                icon=ticket.icon,
                tone="bad" if route.risk or fight else "plain",
                path=path,
                grave=is_grave,
                forecasts=(Forecast(title, notes=ticket.notes + ahead), *fight),
            )
            for choices, ticket in walks.items()
        ]


@remembered
def _paid_ticket(pack: Pack, words: Words, points: int, in_hand: int, fare: Fare, wanted: str) -> _Ticket:
    bought = sum(pack.figures.movement[kind] for kind in fare.actions) + fare.move_tokens
    left, paid = in_hand + bought - points, payment(pack, words, fare)
    key = "paid" if paid else "points" if points else "free"
    notes = [remark(pack, words, key, "move", "E-18", n=points, left=left, paid=paid)]
    if wanted in fare.loses:
        notes.append(remark(pack, words, "too_late", "warning", "E-18", action=wanted))
    return _Ticket(
        fare, icon("action", fare.actions[0]) if fare.actions else icon("sign", "move"), tuple(notes)
    )


@remembered
def _label(pack: Pack, words: Words, verb: str, fare: Fare) -> str:
    label, paid = words(f"route.{verb}"), payment(pack, words, fare)
    return words("route.label", way=label, paid=" + ".join(paid)) if paid else label
