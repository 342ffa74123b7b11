"""How `search` plays: it tries several Moves and an Equip, and lets the rivals answer as `greedy` would."""

from collections.abc import Hashable, Sequence
from typing import cast

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.clash_of_rage.bot.evaluation import chances, prizes
from tablee.games.clash_of_rage.bot.goals import aims_of
from tablee.games.clash_of_rage.bot.orders import orders
from tablee.games.clash_of_rage.bot.planning import Temper, best_move, best_purchases, plan
from tablee.games.clash_of_rage.bot.ratings import rate
from tablee.games.clash_of_rage.rules.chapter import SECOND_ACTION
from tablee.games.clash_of_rage.rules.profiles import loadout_of
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.strategy import Plan, Strategy

TEMPERS = (Temper(), Temper(thrift=0.5), Temper(wariness=1.6), Temper(thrift=0.6, wariness=0.3))
TARGETS = 3
HABIT = 0.015
"""What another plan must gain over the one that `greedy` would play."""


class Conquest(Strategy):
    exploration = 0.1

    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        super().__init__(root, decision, with_people)
        game = _realm(root)
        self._scenarios_played = _scenarios_played(game)
        self._action = (game.turn, max(game.phase, 2))
        """The seat's action in progress, or the one that it prepares."""
        # The rivals answer the last action of a turn in the next one.
        self._last_turn = game.turn + (game.phase == SECOND_ACTION and game.order[-1:] == [self.seat])
        self._known: dict[Hashable, tuple[str, ...]] = {}

    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        if decision.question == "action":
            plans = [tuple(plan(match, decision, self.with_people)), *_actions(match, decision)]
        elif decision.question == "reinforce":
            plans = [(choice,) for choice in _ranked(match, decision)[:4]]
        else:
            return []
        distinct = dict.fromkeys(filter(None, plans))
        return [Plan(moves, HABIT * (not rank)) for rank, moves in enumerate(distinct)]

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        if decision.question not in ("action", "move"):
            return [Plan((_ranked(match, decision)[0],))]
        position = _position(_realm(match))
        known = self._known.get(position)
        if not known or all(choice.id != known[0] for choice in decision.choices):
            known = tuple(plan(match, decision, False) or _ranked(match, decision)[:1])
            self._known[position] = known
        return [Plan(known)]

    def is_horizon(self, match: Match, depth: int) -> bool:
        game, decision = _realm(match), match.decisions[0]
        if self._winner(game) is not None:
            return True
        if decision.question == "tactic":
            return game.turn > self._last_turn
        if (
            decision.question != "action"
            or (game.turn, game.phase) <= self._action
            or decision.seat != self.seat
        ):
            return False
        return not (game.phase == SECOND_ACTION and aims_of(game, game.mover).shortfall(game.mover) <= 1)

    def evaluate(self, match: Match) -> Sequence[float]:
        game = _realm(match)
        if (winner := self._winner(game)) is not None:
            return [float(seat == winner) for seat in game.seats]
        return chances(game)

    def _winner(self, game: Realm) -> int | None:
        """Of the scenario in which the thought began: a campaign may have gone on to the next."""
        if game.campaign and _scenarios_played(game) > self._scenarios_played:
            return game.campaign.verdicts[self._scenarios_played].winner
        return game.verdict.winner if game.verdict else None


def _actions(match: Match, decision: Decision) -> list[tuple[str, ...]]:
    game = _realm(match)
    in_reach = prizes(aims_of(game, game.mover))
    targets = sorted(filter(in_reach.get, in_reach), key=lambda at: -in_reach[at])[:TARGETS]
    plans: list[tuple[str, ...]] = [(best_purchases(match.clone(), decision.seat)[1],)]
    for temper in (*TEMPERS, *(Temper(target=at) for at in targets)):
        _, deployment, prisoner_to = best_move(game, temper)
        plans.append(tuple(orders(match.clone(), decision.seat, deployment.units, prisoner_to)))
    return plans


def _ranked(match: Match, decision: Decision) -> list[str]:
    rated = zip(rate(match, decision), decision.choices, strict=True)
    return [choice.id for _, choice in sorted(rated, key=lambda each: -each[0])]


def _position(game: Realm) -> Hashable:
    """What an action is planned from, but for the market. Many rolls of the dice lead to the same."""
    sides = [
        (*sorted(side.armies.items()), loadout_of(game, id), side.gold, side.crystals)
        for id, side in enumerate(game.sides)
    ]
    return game.turn, game.phase, game.mover, tuple(game.action.legs.items()), *sides


def _scenarios_played(game: Realm) -> int:
    return len(game.campaign.verdicts) if game.campaign else 0


def _realm(match: Match) -> Realm:
    return cast("Realm", match.game)
