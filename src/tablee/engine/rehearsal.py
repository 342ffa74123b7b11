"""Runs rules on a copy of a view, to show what is about to happen without writing them twice."""

from typing import TypeVar

from tablee.engine import stack
from tablee.engine.chance import Chance
from tablee.engine.decisions import Outcome
from tablee.engine.events import Event, Journal
from tablee.engine.game import Game
from tablee.engine.shapes import duplicate
from tablee.engine.steps import Flow, Step

G = TypeVar("G", bound=Game)


def understudy(game: G) -> G:
    """A copy on which rules can run. It has a log of its own, and chance that owes nothing to the match's."""
    copy = duplicate(game)
    copy.attach(game.scenario, game.pack, Chance(b""), Journal())
    return copy


def rehearse(copy: Game, step: Step) -> list[Event]:
    """Run a step on an understudy, with the first choice for every answer. Gives what was logged."""
    frames: stack.Stack = []
    asked = stack.begin(copy, frames, _Rehearsal(step))
    while not isinstance(asked, Outcome):
        question = frames[-1].question
        assert question is not None
        copy.actor = question.seats[0]
        asked = stack.answer(copy, frames, asked[0][0])
    return copy.journal.since()


class _Rehearsal(Step):
    """Never saved, so it may hold a step."""

    scene: Step

    def start(self, game: Game) -> Flow:
        return self.do(self.scene, then=self.end)

    def end(self, game: Game) -> Flow:
        return Outcome((), (), "")
