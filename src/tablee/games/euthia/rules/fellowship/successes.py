"""Silver, Gold and Diamond (S-205). The pure functions serve the base box's scenarios too."""

from collections.abc import Mapping
from typing import NamedTuple

from tablee.engine.errors import TableeError
from tablee.games.euthia.pack.fellowship import Feat, Successes
from tablee.games.euthia.state import World

LEVELS = ("silver", "gold", "diamond")
TEAMS = (2, 3, 4)
Feats = Mapping[Feat, int]


class Condition(NamedTuple):
    feat: Feat
    needed: int
    reached: int

    @property
    def is_met(self) -> bool:
        """A round is the latest allowed, and all else the least."""
        return self.reached <= self.needed if self.feat == "round" else self.reached >= self.needed


def conditions(table: Successes, players: int, level: str, feats: Feats) -> list[Condition]:
    """All that the level asks, met or not."""
    if not table.playable:
        raise TableeError(f"This scenario cannot be played in Fellowship ({table.rule}).")
    if players not in TEAMS:
        raise TableeError(f"A Fellowship has 2 to 4 players, not {players}.")
    needs = table.needs | {feat: rows[TEAMS.index(players)] for feat, rows in table.needs_by_players.items()}
    asked = {feat: n for feat, row in needs.items() if (n := row[LEVELS.index(level)])}
    if unknown := [feat for feat in asked if feat not in feats]:
        raise TableeError(f"The success level depends on {' and '.join(unknown)}: give the team's count.")
    return [Condition(feat, n, feats[feat]) for feat, n in asked.items()]


def success_level(table: Successes, players: int, feats: Feats) -> str:
    """The highest whose every condition holds. Empty if the game is lost."""
    met = (
        each for each in reversed(LEVELS) if all(c.is_met for c in conditions(table, players, each, feats))
    )
    return next(met, "")


def outlook(table: Successes, players: int, feats: Feats) -> tuple[str, str]:
    """The level that the goal would bring now, if any, and the one to aim for. Diamond aims for itself."""
    level = success_level(table, players, {**feats, "goal": 1})
    return level, LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)] if level else LEVELS[0]


def level_reached(game: World) -> str:
    return success_level(game.pack.successes[game.page], len(game.heroes), game.rules.feats(game))
