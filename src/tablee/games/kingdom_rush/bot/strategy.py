"""How `search` defends the kingdom: it plans the team's round in several ways, and plays each one out."""

from collections.abc import Iterator, Sequence
from random import Random

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.kingdom_rush.bot.planning import is_planned, last_word, pearls, plan
from tablee.games.kingdom_rush.bot.prospects import Target, stressing
from tablee.games.kingdom_rush.bot.ratings import rate
from tablee.games.kingdom_rush.bot.round_plan import RoundPlan
from tablee.games.kingdom_rush.bot.stance import Stance
from tablee.games.kingdom_rush.bot.standing import standing
from tablee.games.kingdom_rush.choices import READY
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.strategy import Plan, Strategy, ranked

STANCE = Stance(tower=1.0, readiness=7, health=1.2, spell=6, portal=2.5, boss=1.8, haste=0.85, escape=5)
SHAKES = 16
PATIENT, ALL_OUT, FOCUS = 0.6, 1.8, 4.0
"""How much the trays matter in the variants: all of them less, all of them more, or one above the rest."""
FOCUSED = 3
"""How many trays get a variant of their own."""
TRUST = 0.5
"""The weight of the planner's own estimate, beside the standing that a simulation reaches."""


class Defence(Strategy):
    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        game = Kingdom.of(match)
        if not is_planned(game, decision):
            return []
        round_plan = RoundPlan(game, decision, STANCE, Random(game.chance.key), self.with_people)
        plans = [self._plan(game, decision, round_plan) for _ in _variants(round_plan)]
        distinct: dict[object, Plan] = {}
        for each in sorted(plans, key=lambda each: -each.bias):
            if each.moves:
                distinct.setdefault((each.moves, each.partners), each)
        plans = list(distinct.values())
        # Where only the team-mates' parts differ, the choice is theirs.
        return plans if len({each.moves for each in plans}) > 1 else plans[:1]

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        """What `greedy` would do."""
        moves, offered = plan(match, decision), [choice.id for choice in decision.choices]
        if not moves or moves[0] not in offered:
            moves = [ranked(rate(match, decision), decision.choices)[0][1].id]
        return [Plan(tuple(moves))]

    def is_horizon(self, match: Match, depth: int) -> bool:
        game = Kingdom.of(match)
        return bool(game.ending) or (game.round > Kingdom.of(self.root).round and game.phase == 2)

    def evaluate(self, match: Match) -> Sequence[float]:
        return [standing(Kingdom.of(match))] * match.players

    def _plan(self, game: Kingdom, decision: Decision, round_plan: RoundPlan) -> Plan:
        """People are not told their part, so beside them the simulation lets each seat find its own."""
        mates = [seat for seat in game.seats if seat != self.seat and not game.players[seat].ready]
        mates = [] if self.with_people else mates
        own, *others = round_plan.parts([self.seat, *mates])
        end = [] if pearls(game, decision) else [READY.id]
        return Plan(
            (*own, *end) if own else tuple(last_word(game, decision)),
            -TRUST * round_plan.allotment.total(),
            tuple((seat, (*moves, *end)) for seat, moves in zip(mates, others, strict=True)),
        )


def _variants(round_plan: RoundPlan) -> Iterator[None]:
    """Put the plan in each state worth trying: the best by the stance, then that one bent to other aims."""
    allotment = round_plan.allotment
    allotment.run(SHAKES)
    best, left = dict(allotment.chosen), allotment.standing()
    yield
    aims: list[tuple[Sequence[Target], float]] = [
        (round_plan.targets, PATIENT),
        (round_plan.targets, ALL_OUT),
        *(([target], FOCUS) for target in left[:FOCUSED]),
    ]
    if goals := [target for target in left if not target.tray.is_horde]:
        aims.append((goals, FOCUS * FOCUS))
    for targets, factor in aims:
        allotment.adopt(best)
        with stressing(targets, factor):
            allotment.run(shakes=1)
        yield
