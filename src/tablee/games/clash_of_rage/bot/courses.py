"""The actions that are worth a search: an Equip, and Moves planned in several tempers."""

from tablee.engine.match import Match
from tablee.games.clash_of_rage.bot.evaluation import prizes
from tablee.games.clash_of_rage.bot.goals import aims_of
from tablee.games.clash_of_rage.bot.orders import orders
from tablee.games.clash_of_rage.bot.planning import Temper, best_move, best_purchases
from tablee.games.clash_of_rage.rules.control import units_on_map
from tablee.games.clash_of_rage.state import Realm

BOLD, WARY, RECKLESS = Temper(thrift=0.5), Temper(wariness=1.6), Temper(thrift=0.6, wariness=0.3)
TARGETS = 3
EFFORT = 1800
"""Shared among the Moves, each of which takes the side's units times the map's territories."""


def courses(match: Match, seat: int, may_equip: bool) -> list[tuple[str, ...]]:
    """Each as the choices that carry it out. An Equip is only begun, since the market changes."""
    game = Realm.of(match)
    aims = aims_of(game, game.mover)
    in_reach = prizes(aims)
    targets = sorted(filter(in_reach.get, in_reach), key=lambda at: -in_reach[at])[:TARGETS]
    aimed = [Temper(target=at) for at in targets]
    # When a rival is about to win, even a poor attack is better than none.
    last_stands = [
        Temper(thrift=0.1, target=at)
        for at in aims.goal()[0]
        for rival in game.order
        if at in in_reach and at in game.sides[rival].armies and aims.shortfall(rival) <= 0
    ]
    tempers = [Temper(), *last_stands, BOLD, *aimed[:1], WARY, *aimed[1:], RECKLESS]
    size = sum(units_on_map(game, game.mover)) * len(game.board.ground)
    found: list[tuple[str, ...]] = [(best_purchases(match.clone(), seat)[1],)] if may_equip else []
    for temper in tempers[: max(2, EFFORT // max(1, size))]:
        _, deployment, prisoner_to = best_move(game, temper)
        found.append(tuple(orders(match.clone(), seat, deployment.units, prisoner_to)))
    return found
