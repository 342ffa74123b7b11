"""How `search` plays. It simulates where there is a real choice: of a trip, or in a close combat."""

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.euthia.bot.search.combats import CombatStrategy
from tablee.games.euthia.bot.search.turns import TurnStrategy
from tablee.games.euthia.state import World
from tablee.kit.strategy import Strategy


def strategy(root: Match, decision: Decision, with_people: bool) -> Strategy:
    fight = World.of(root).fighting
    return (CombatStrategy if fight and not fight.is_strike else TurnStrategy)(root, decision, with_people)
