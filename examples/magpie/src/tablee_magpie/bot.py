"""How good a choice looks."""

from statistics import fmean

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee_magpie.rules import within_reach, worth
from tablee_magpie.state import Garden

SPITE = 0.7
"""What a point left to the next player costs, beside a point of one's own."""


def rate(match: Match, decision: Decision) -> list[float]:
    """The match is a redeal: the rivals' wishes in it are guesses."""
    game = Garden.of(match)
    follower = (decision.seat + 1) % match.players

    def gain(seat: int, cell: str) -> int:
        return worth(game, game.players[seat], game.trinkets[cell]) if cell in game.trinkets else 0

    def left_behind(cell: str) -> float:
        return fmean(max(gain(follower, to) for to in within_reach(cell, die)) for die in game.pack.die)

    return [gain(decision.seat, choice.id) - SPITE * left_behind(choice.id) for choice in decision.choices]
