"""The rule points at which scenarios differ. What stands here is the base game."""

from collections.abc import Mapping, Sequence

from tablee.engine.decisions import Outcome
from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.pack import TowerCard
from tablee.games.kingdom_rush.rules.mode import RULESET, Mode
from tablee.games.kingdom_rush.rules.rounds import Battle
from tablee.games.kingdom_rush.state import Kingdom, Player, Tray
from tablee.kit.squares import Square


class Chapter(Mode):
    key: str
    """Of its page in `Pack.setups`."""
    number: int

    def __init__(self) -> None:
        self.id = f"{RULESET.id}/{self.key}"

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Kingdom, Step]:
        return Kingdom([Player() for _ in range(players)], self.key, options["difficulty"]), PlayChapter()

    def chapter(self, key: str) -> "Chapter":
        return self

    def stack_backs(self, game: Kingdom, printed: list[str]) -> list[str]:
        """The backs of a stack's cards, from the top."""
        return printed

    def allows_spells(self, game: Kingdom) -> bool:
        return game.setup.spell_tier > 0

    def prepare(self, game: Kingdom) -> Sequence[Step]:
        """Its own set-up, once the stacks and starting hordes are laid out."""
        return ()

    def shields(self, game: Kingdom, tray: Tray, tower: TowerCard) -> str:
        """Why the tower may not attack the tray, if a special rule forbids it."""
        return ""

    def recovery_heals(self, game: Kingdom) -> bool:
        return True

    def bounty(self, game: Kingdom, tray: Tray) -> int:
        return game.pack.hordes[tray.card].crystals

    def walkers(self, game: Kingdom) -> Sequence[tuple[Square, Step]]:
        """What else activates among the hordes, and from where."""
        return ()

    def after_hordes(self, game: Kingdom) -> Sequence[Step]:
        return ()

    def white_site_is_dark(self, game: Kingdom) -> bool:
        return game.under_twist("darkness") is not None

    def sells(self, game: Kingdom, tower: TowerCard) -> bool:
        return True

    def is_won(self, game: Kingdom) -> bool:
        """Asked at the end of a round (K-43)."""
        return game.portals_left == 0


class PlayChapter(Step):
    def start(self, game: Kingdom) -> Flow:
        return self.do(Battle(), then=self.end)

    def end(self, game: Kingdom) -> Flow:
        won = game.ending == "victory"
        scores = (game.hearts if won else 0,) * len(game.players)
        return Outcome(tuple(game.seats) if won else (), scores, game.ending)
