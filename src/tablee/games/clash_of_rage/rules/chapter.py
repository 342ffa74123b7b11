"""The rule points at which scenarios and rewards act. What stands here is the standard game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.pack import Ground
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.bastions import TakeBastion
from tablee.games.clash_of_rage.rules.control import holdings, units_on_map
from tablee.games.clash_of_rage.rules.special import Reward, SpecialRule
from tablee.games.clash_of_rage.state import Combat, Realm, SideId


class Chapter(SpecialRule):
    key = "standard"
    """Of its page in `Pack.setups`."""
    rule = "C-37"
    """The one that says how it is won."""
    limit_rule = "C-38"
    players: tuple[int, ...] = (2, 3, 4)
    reward: Reward | None = None

    ending = "points"
    """How a game ends that is won by its goal."""
    scoring: Ground | None = "city"
    """What is worth a victory point. None where the scenario has a goal of its own (C-39)."""
    target = 0
    """The score that wins, where that goal is a count."""
    elf_health = 0
    forge_crystals = 0
    has_cracks = False
    has_bastions = True
    allows_forging = True
    allows_retreat = True
    elves_improve = True
    elves_yield_crystals = True

    def prepare(self, game: Realm) -> None:
        """Its own set-up, once the map and the Elves are laid out."""

    def deploy(self, game: Realm) -> Sequence[Step]:
        return [TakeBastion(seat) for seat in game.order]

    def gives_units(self, game: Realm) -> bool:
        return True

    def before_reinforcements(self, game: Realm) -> Sequence[Step]:
        return ()

    def takes_reinforcements(self, game: Realm, territory: Territory) -> bool:
        return True

    def closed(self, game: Realm) -> Sequence[Territory]:
        """What no unit may enter, by any means."""
        return ()

    def must_leave(self, game: Realm, side: SideId) -> Territory:
        """A territory that the side's next action must empty, if it has units there."""
        return ""

    def after_combat(self, game: Realm, combat: Combat) -> Sequence[Step]:
        return ()

    def after_improvement(self, game: Realm) -> None:
        pass

    def closing(self, game: Realm, winner: int) -> Sequence[Step]:
        """What a campaign does first when it ends."""
        return ()

    def points(self, game: Realm, seat: int) -> int:
        held = holdings(game, seat, self.scoring or "city")
        return len(held) + game.sides[seat].forged

    def claims_victory(self, game: Realm, seat: int) -> bool:
        """Asked of the active clan at the moments of C-37."""
        is_time = self.scoring is not None and game.phase == SECOND_ACTION
        return is_time and self.points(game, seat) >= game.points_to_win

    def sudden_winner(self, game: Realm) -> int | None:
        """Asked whenever units move or fall, and after income."""
        return None

    def winner_of_turn(self, game: Realm) -> int | None:
        return None

    def score(self, game: Realm, seat: int) -> int:
        """How near the seat is to the goal."""
        return self.points(game, seat)

    def winner_at_limit(self, game: Realm) -> int:
        def standing(seat: int) -> tuple[int, ...]:
            crystals, units = game.sides[seat].crystals, sum(units_on_map(game, seat))
            return self.score(game, seat), self.points(game, seat), crystals, units

        return max(game.order, key=standing)


@dataclass(frozen=True)
class Book:
    """The standard game and every scenario, by key."""

    chapters: dict[str, Chapter]

    @cached_property
    def rewards(self) -> dict[str, Reward]:
        return {each.reward.key: each.reward for each in self.chapters.values() if each.reward}
