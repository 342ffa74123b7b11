"""How `search` plays: it tries several actions or musters, and lets the rivals answer as `greedy` would."""

from collections.abc import Hashable, Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.clash_of_rage.bot.courses import courses
from tablee.games.clash_of_rage.bot.evaluation import chances
from tablee.games.clash_of_rage.bot.goals import aims_of
from tablee.games.clash_of_rage.bot.planning import plan
from tablee.games.clash_of_rage.bot.ratings import rate
from tablee.games.clash_of_rage.phases import FIRST_ACTION, SECOND_ACTION
from tablee.games.clash_of_rage.rules.profiles import loadout_of
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.strategy import Plan, Strategy, ranked

ACTIONS = ("action", "move")
MUSTERS = 3
HABIT = 0.015
"""The chance of winning that another plan must add to the one that `greedy` would play."""


class Conquest(Strategy):
    exploration = 0.1
    simulations = 48

    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        super().__init__(root, decision, with_people)
        game = Realm.of(root)
        self._scenarios_played = _scenarios_played(game)
        self._action = (game.turn, max(game.phase, FIRST_ACTION))
        """The seat's action in progress, or the one that it musters for."""
        # The rivals answer the last action of a turn in the next one.
        self._last_turn = game.turn + (game.phase == SECOND_ACTION and game.order[-1:] == [self.seat])
        self._known: dict[Hashable, tuple[str, ...]] = {}

    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        game = Realm.of(match)
        if decision.question not in (*ACTIONS, "reinforce"):
            return []
        aims = aims_of(game, game.side_of(self.seat))
        if not aims.wins_by_growing:
            return []
        if decision.question in ACTIONS:
            habit = tuple(plan(match, decision, self.with_people))
            plans = [habit, *courses(match, self.seat, may_equip=decision.question == "action")]
        else:
            plans = [(choice,) for choice in _ranked(match, decision)[:MUSTERS]]
        distinct = dict.fromkeys(filter(None, plans))
        # The turn limit lies beyond the horizon, and `greedy` knows when it must hurry.
        return [Plan(moves, HABIT / aims.thrift * (not rank)) for rank, moves in enumerate(distinct)]

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        if decision.question not in ACTIONS:
            return [Plan((_ranked(match, decision)[0],))]
        position = _position(Realm.of(match))
        known = self._known.get(position)
        if not known or all(choice.id != known[0] for choice in decision.choices):
            known = tuple(plan(match, decision, False) or _ranked(match, decision)[:1])
            self._known[position] = known
        return [Plan(known)]

    def is_horizon(self, match: Match, depth: int) -> bool:
        """The seat's next action, unless a clan could win before the turn ends."""
        game, decision = Realm.of(match), match.decisions[0]
        if self._winner(game) is not None:
            return True
        if decision.question == "tactic":
            return game.turn > self._last_turn
        if decision.question != "action" or decision.seat != self.seat:
            return False
        return (game.turn, game.phase) > self._action and not _is_sudden_death(game)

    def evaluate(self, match: Match) -> Sequence[float]:
        game = Realm.of(match)
        if (winner := self._winner(game)) is not None:
            return [float(seat == winner) for seat in game.seats]
        return chances(game)

    def _winner(self, game: Realm) -> int | None:
        """Of the scenario in which the thought began: a campaign may have gone on to the next."""
        if game.campaign and _scenarios_played(game) > self._scenarios_played:
            return game.campaign.verdicts[self._scenarios_played].winner
        return game.verdict.winner if game.verdict else None


def _is_sudden_death(game: Realm) -> bool:
    if game.phase != SECOND_ACTION or not game.rules.scoring:
        return False
    aims, yet_to_act = aims_of(game, game.mover), game.order[game.order.index(game.mover) :]
    return any(aims.shortfall(seat) <= 1 for seat in yet_to_act)


def _ranked(match: Match, decision: Decision) -> list[str]:
    return [choice.id for _, choice in ranked(rate(match, decision), decision.choices)]


def _position(game: Realm) -> Hashable:
    """What an action is planned from, but for the market. Many rolls of the dice lead to the same."""
    sides = [
        (*sorted(side.armies.items()), loadout_of(game, id), side.gold, side.crystals)
        for id, side in enumerate(game.sides)
    ]
    return game.turn, game.phase, game.mover, game.prisoner, *game.action.legs.items(), *sides


def _scenarios_played(game: Realm) -> int:
    return len(game.campaign.verdicts) if game.campaign else 0
