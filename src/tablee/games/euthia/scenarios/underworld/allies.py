"""Calling Behemoth and the Crystal Golem to an attack (S-128 to S-132)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import DIRECTIONS, Hex, around, is_centre, shifted
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.general.trampling import trample
from tablee.games.euthia.rules.land import neighbours, obstacles
from tablee.games.euthia.rules.rolls import throw
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

BEHEMOTH, GOLEM = "behemoth", "golem"
ALLIES = {2: BEHEMOTH, 4: GOLEM}
"""By the chapter of their ritual tile."""
BEHEMOTH_DAMAGE = 5
GOLEM_DAMAGE = (0, 3, 5, 8)
"""By the gems paid, which are also added to the next roll."""


def ally_cost(ally: str, gems: int) -> str:
    return "1 trophy" if ally == BEHEMOTH else f"{gems} gem"


def ally_bonuses(behemoth: bool, gems: int) -> tuple[int, int]:
    """To damage, and to the next roll (S-132)."""
    return BEHEMOTH_DAMAGE * behemoth + GOLEM_DAMAGE[gems], gems


def first_clockwise(die: int, directions: list[int]) -> int:
    """The die's 1 is north-east."""
    return min(directions, key=lambda direction: (direction - die + 1) % len(DIRECTIONS))


def flanks(game: World, ally: str, hero: Hex, risen: Hex) -> list[Hex]:
    """Where the ally could stand."""
    taken = obstacles(game) - {game.figures[ally]}
    return [place for place in neighbours(game, risen) if place in around(hero) and place not in taken]


class CallAllies(Step):
    """Gives the bonus to damage, and that to the next roll."""

    seat: int
    risen: Hex
    called: list[str] = []
    gems: int = 0

    def start(self, game: World) -> Flow:
        return self.ask("allies", self.seat, self.calls, then=self.call, public=True)

    def calls(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        calls = [pick("call_ally", BEHEMOTH), *(pick("call_ally", GOLEM, gems) for gems in (1, 2, 3))]
        return [
            *(
                call
                for call in calls
                if call.name in game.figures
                and call.name not in self.called
                and can_pay(game.pack, hero, ally_cost(call.name, call.number or 0))
                and flanks(game, call.name, hero.hex, self.risen)
            ),
            DONE,
        ]

    def call(self, game: World, choice: Pick) -> Flow:
        if choice is DONE:
            return ally_bonuses(BEHEMOTH in self.called, self.gems)
        self.called.append(choice.name)
        self.gems += choice.number or 0
        return self.do(Pay(self.seat, ally_cost(choice.name, self.gems), "S-130"), then=self.place)

    def place(self, game: World) -> Flow:
        return self.ask("flank", self.seat, self.hexes, then=self.arrive, public=True)

    def hexes(self, game: World, seat: int) -> list[Pick]:
        return [
            pick("to", place) for place in flanks(game, self.called[-1], game.heroes[seat].hex, self.risen)
        ]

    def arrive(self, game: World, choice: Pick) -> Flow:
        ally, place = self.called[-1], choice.name
        game.emit("ally_called", "S-130", seat=self.seat, figure=ally, origin=game.figures[ally], hex=place)
        game.figures[ally] = place
        if ally == BEHEMOTH:
            _stomp(game, place)
        return self.start(game)


def _stomp(game: World, place: Hex) -> None:
    trample(game, place)
    taken = obstacles(game)
    # The three hexes of a centre's tile are the only ones beside it, and lie in no direction.
    beside = around(place) if is_centre(place) else [shifted(place, offset) for offset in DIRECTIONS]
    targets = [
        n
        for n, each in enumerate(beside)
        if each in game.land and game.land[each].monster and each not in taken
    ]
    if len(targets) > 1:
        die = throw(game)
        targets = [first_clockwise(die, targets)]
        game.emit("stomp_rolled", "S-131", die=die, direction=targets[0] + 1)
    for direction in targets:
        trample(game, beside[direction])
