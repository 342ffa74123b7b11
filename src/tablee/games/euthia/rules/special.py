"""The rule points at which a scenario acts. What stands here is the base game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, get_args

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.pack.scenarios import Difficulty
from tablee.games.euthia.plots import AnyPlot
from tablee.games.euthia.rules.guards import MeetGuard
from tablee.games.euthia.rules.health import Death
from tablee.games.euthia.rules.territory import explore
from tablee.games.euthia.state import Ground, World
from tablee.kit.picks import Pick


class Hazard(NamedTuple):
    """Wounds for entering a hex."""

    wounds: int
    cause: str
    rule: str
    death: Death = "outside"


def common_feats(is_met: bool, quests: int, difficulty: Difficulty) -> dict[Feat, int]:
    return {"goal": int(is_met), "quests": quests, "difficulty": get_args(Difficulty).index(difficulty)}


class SpecialRules(ABC):
    page: str
    """Its key in `Pack.setups`."""
    rule: str
    """The one that states its goal."""
    barring: tuple[str, ...] = ()
    """The figures whose hex no hero may enter."""
    single_tokens: tuple[str, ...] = ()
    """Those of which a hero holds at most one."""
    death_gifts: tuple[str, ...] = ()
    """The items that come with a scenario death (S-30)."""
    carcass_is_item = False

    @abstractmethod
    def is_met(self, game: World) -> bool: ...

    def is_over(self, game: World) -> bool:
        """As a round ends."""
        return self.is_met(game)

    def may_close(self, game: World) -> bool:
        """Whether the team may choose to stop, as a round ends."""
        return False

    def feats(self, game: World) -> dict[Feat, int]:
        """What the team has to show for its success level (S-205)."""
        return common_feats(self.is_met(game), sum(hero.quests_done for hero in game.heroes), game.difficulty)

    def new_plot(self, game: World) -> AnyPlot | None:
        return None

    def start_tile(self, game: World) -> str:
        return game.setup.start

    def extra_tiles(self, game: World) -> Sequence[str]:
        """For the stack, besides those of its table."""
        return ()

    def lay_out(self, game: World) -> None:
        """Its own set-up, before heroes are chosen."""
        return

    def opening(self, game: World) -> Sequence[Step]:
        return ()

    def start_round(self, game: World) -> Sequence[Step]:
        return ()

    def before_turn(self, game: World) -> None:
        return

    def offers(self, game: World, seat: int) -> list[Pick]:
        """Its own actions, in a hero's turn."""
        return []

    def upkeep(self, game: World, seat: int) -> Sequence[Step]:
        """What has fallen due, between two choices of a turn. Asked again until nothing has."""
        return ()

    def on_deeds(self, game: World, deeds: Sequence[str]) -> None:
        """Some are told in detail too: `mined:lake`, `confronted:air`, `bought:ring:merchants`."""
        return

    def after_turn(self, game: World, seat: int) -> None:
        return

    def end_round(self, game: World) -> Sequence[Step]:
        return ()

    def tallies(self, game: World, seat: int) -> dict[str, int]:
        return {}

    def explore(self, game: World, seat: int) -> Sequence[Step]:
        """Reveal what the hero sees from the hex that they have just entered."""
        explore(game, game.heroes[seat].hex, seat)
        return ()

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        return

    def is_closed(self, game: World, place: Hex) -> bool:
        figures = game.figures
        return place in figures.values() and any(figures.get(name) == place for name in self.barring)

    def silences(self, game: World, place: Hex) -> bool:
        """Whether the elemental there has lost its power."""
        return False

    def may_use_portal(self, game: World, seat: int, place: Hex) -> bool:
        return True

    def water_healing(self, game: World, place: Hex, healing: int) -> int:
        return healing

    def hazards(self, game: World, place: Hex, powers: list[str]) -> Sequence[Hazard]:
        return ()

    def on_arrival(self, game: World, seat: int) -> Sequence[Step]:
        """On a hex that forces no combat."""
        return ()

    def may_avoid_combat(self, game: World, seat: int, place: Hex) -> bool:
        return False

    def meet_guard(self, game: World, seat: int) -> Step:
        return MeetGuard(seat)

    def holders(self, game: World, place: Hex) -> Sequence[str]:
        """The enemies that hold a hex, in their row."""
        return ()

    def marks_victory(self, game: World, place: Hex) -> bool:
        return True

    def after_victory(self, game: World, seats: list[int], place: Hex, before: Ground) -> Sequence[Step]:
        """Over a monster, a minion or an elite. The leader comes first; one hero may be dying with it."""
        return ()
