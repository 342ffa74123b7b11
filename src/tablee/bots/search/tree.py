"""A tree of plans, each simulation of which runs in a redeal.

At the root, all plans meet the same redeals, so that luck cancels out, and the worse half is dropped at each
stage. Below it, a node is all that has been seen on the way there, and picks its plans by UCB.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import ceil, isqrt, log, log2, sqrt
from random import Random

from tablee.bots.search.budget import Spent
from tablee.engine.chance import Chance
from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.engine.secrecy import includes
from tablee.kit.strategy import Plan, Strategy


@dataclass(slots=True, eq=False)
class Branch:
    plan: Plan
    seat: int
    visits: int = 0
    total: float = 0.0
    """Of the evaluations, for the seat that chooses this branch."""
    nodes: "dict[Hashable, list[Branch]]" = field(default_factory=dict)
    """The branches that follow, by what was seen in between."""

    def value(self) -> float:
        return self.total / self.visits + self.plan.bias


def best_plan(strategy: Strategy, decision: Decision, spent: Spent, random: Random) -> Plan | None:
    offered = {choice.id for choice in decision.choices}
    plans = [plan for plan in strategy.candidates(strategy.root, decision) if plan.moves[0] in offered]
    if len(plans) < 2:
        return plans[0] if plans else None
    branches = [Branch(plan, decision.seat) for plan in plans]
    stages, stage, simulations = ceil(log2(len(branches))), 1, 0
    while True:
        world = strategy.root.redeal(decision.seat, random.getrandbits(64))
        for branch in branches:
            _simulate(strategy, world.clone(), branch)
            simulations += 1
            if spent(simulations) >= 1 and not branches[-1].visits:
                return max((each for each in branches if each.visits), key=Branch.value).plan
        # A round is always finished, or its plans would be compared on different luck.
        share = spent(simulations)
        if share >= 1:
            return max(branches, key=Branch.value).plan
        while share >= stage / stages:
            branches = sorted(branches, key=Branch.value, reverse=True)[: ceil(len(branches) / 2)]
            stage += 1


def _simulate(strategy: Strategy, world: Match, branch: Branch) -> None:
    path = [branch]
    while True:
        logged = world.game.journal.length
        for seat, moves in ((branch.seat, branch.plan.moves), *branch.plan.partners):
            _carry_out(world, seat, moves)
        if world.outcome is not None or strategy.is_horizon(world, len(path) - 1):
            break
        decision = world.decisions[0]
        seen = _seen(world, decision, logged)
        if seen not in branch.nodes:
            branch.nodes[seen] = [Branch(plan, decision.seat) for plan in _replies(strategy, world, decision)]
        branch = _select(branch.nodes[seen], strategy.exploration)
        path.append(branch)
    values = strategy.evaluate(world)
    for branch in path:
        branch.visits += 1
        branch.total += values[branch.seat]


def _carry_out(world: Match, seat: int, moves: Sequence[str]) -> None:
    for move in moves:
        decision = world.decision_for(seat)
        if decision is None or all(choice.id != move for choice in decision.choices):
            return
        world.play(seat, move)


def _seen(world: Match, decision: Decision, logged: int) -> Hashable:
    events = world.game.journal.since(logged)
    return (
        decision.seat,
        tuple(choice.id for choice in decision.choices),
        tuple((each.key, *each.args.values()) for each in events if includes(each.audience, decision.seat)),
    )


def _replies(strategy: Strategy, world: Match, decision: Decision) -> Sequence[Plan]:
    if len(decision.choices) == 1:
        return [Plan((decision.choices[0].id,))]
    # A game may try moves out to rate them, and must not foresee this simulation's dice.
    dice = world.game.chance
    world.game.chance = Chance(dice.key[::-1], dice.counter)
    plans = strategy.replies(world, decision)
    world.game.chance = dice
    return plans


def _select(branches: list[Branch], exploration: float) -> Branch:
    """A node opens its plans one by one as it is visited, the likeliest first."""
    visits = sum(branch.visits for branch in branches)
    opened = branches[: 1 + isqrt(visits // 2)]
    if not opened[-1].visits:
        return opened[-1]
    return max(opened, key=lambda branch: branch.value() + exploration * sqrt(log(visits) / branch.visits))
