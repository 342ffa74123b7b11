"""How good each choice looks: the judgement of the `greedy` bot."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.rules.board import GRID, army
from tablee.games.homm3.state import Heroes


def rate(match: Match, decision: Decision) -> Sequence[float]:
    """Attack if possible, or else close in. No card is played."""
    game = match.game
    assert isinstance(game, Heroes)
    enemies = army(game, 1 - decision.seat)

    def rating(choice: object) -> float:
        assert isinstance(choice, Pick)
        if choice.verb == "move":
            return 1 / min(GRID.distance(choice.hex, enemy.hex) for enemy in enemies)
        return {"attack": 2, "defend": 0.01, "end": 0, "pass": 0, "keep_dice": 0}.get(choice.verb, -1)

    return [rating(choice) for choice in decision.choices]
