"""How `greedy` plays."""

from tablee.engine.decisions import Decision
from tablee.engine.match import Match


def rate(match: Match, decision: Decision) -> list[float]:
    return [0.0] * len(decision.choices)


def plan(match: Match, decision: Decision, with_people: bool) -> list[str]:
    return []
