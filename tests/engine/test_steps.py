"""How steps hand over to each other."""

import pytest

from tablee.engine.decisions import Choice, Outcome
from tablee.engine.steps import Step
from tests.engine.toys import start

DRAW = Outcome((), (0, 0), "draw")


class Note(Step):
    name: str
    result: int | None = None

    def start(self, game):
        game.trace.append(self.name)
        return self.result


def root(*children):
    """A root that runs the children, and notes what it is handed back."""

    class Root(Step):
        def start(self, game):
            return self.do(*children, then=self.end)

        def end(self, game, result=""):
            game.trace.append(f"end[{result}]")
            return DRAW

    return Root()


def trace(*children):
    return start(root(*children)).game.trace


def test_children_run_in_turn_before_their_parent_goes_on():
    assert trace(Note("a"), Note("b")) == ["a", "b", "end[]"]


def test_a_parent_without_children_goes_on_at_once():
    assert trace() == ["end[]"]


@pytest.mark.parametrize("result", [7, 0])
def test_the_parent_gets_the_result_of_its_last_child(result):
    assert trace(Note("a", 1), Note("b", result))[-1] == f"end[{result}]"


def test_an_earlier_childs_result_is_dropped():
    assert trace(Note("a", 1), Note("b"))[-1] == "end[]"


def test_a_stage_with_no_parameter_for_the_result_does_not_get_it():
    class Deaf(Step):
        def start(self, game):
            return self.do(Note("inner", 4), then=self.go_on)

        def go_on(self, game):
            game.trace.append("on")

    assert trace(Deaf()) == ["inner", "on", "end[]"]


def test_without_then_a_step_passes_the_result_up_and_cleans_up():
    class Relay(Step):
        def start(self, game):
            return self.do(Note("inner", 4))

        def leave(self, game):
            game.trace.append("left")

    assert trace(Relay()) == ["inner", "left", "end[4]"]


def test_a_step_listed_twice_starts_afresh_each_time():
    class Count(Step):
        seen: list[int] = []

        def start(self, game):
            self.seen.append(1)
            game.trace.append(str(len(self.seen)))

    step = Count()
    assert trace(step, step) == ["1", "1", "end[]"]


def test_a_long_run_of_steps_does_not_exhaust_the_python_stack():
    class Loop(Step):
        turns: int = 5000

        def start(self, game):
            self.turns -= 1
            return self.do(Note("turn"), then=self.start) if self.turns >= 0 else None

    assert trace(Loop()).count("turn") == 5000


class Nest(Step):
    """Goes `depth` steps down, through turns and actions alternately, and dies there."""

    depth: int

    def start(self, game):
        if self.depth == 0:
            return self.abort(Turn, Note("burial"), Note("mourning"))
        inner = Action if isinstance(self, Turn) else Turn
        return self.do(inner(self.depth - 1), Note(f"after {self.depth}"))

    def leave(self, game):
        game.trace.append(f"leave {self.depth}")


class Turn(Nest):
    pass


class Action(Nest):
    pass


def test_an_abort_cleans_up_from_the_inside_then_runs_the_next_steps_before_the_siblings():
    assert trace(Turn(1), Note("next turn")) == [
        *("leave 0", "leave 1"),
        *("burial", "mourning", "next turn", "end[]"),
    ]


def test_an_abort_stops_at_the_nearest_such_ancestor():
    assert trace(Turn(3)) == [
        *("leave 0", "leave 1", "burial", "mourning"),
        *("after 2", "leave 2", "after 3", "leave 3", "end[]"),
    ]


def test_a_step_may_abort_itself():
    assert trace(Turn(0)) == ["leave 0", "burial", "mourning", "end[]"]


def test_aborting_what_is_not_on_the_stack_is_a_bug():
    with pytest.raises(RuntimeError, match="No Turn to abort"):
        trace(Action(0))


def test_the_root_sets_the_outcome():
    match = start(root())
    assert (match.outcome, match.decisions) == (DRAW, ())


def test_a_root_that_ends_without_an_outcome_is_a_bug():
    with pytest.raises(RuntimeError, match="without an outcome"):
        start(Note("root", 3))


class Question(Step):
    answers: tuple[str, ...]
    public: bool = False
    seats: tuple[int, ...] = (1,)

    def start(self, game):
        if len(self.seats) == 1:
            return self.ask("which", self.seats[0], self.choices, then=self.note, public=self.public)
        return self.ask_team("which", self.seats, self.choices, then=self.note)

    def choices(self, game, seat):
        return [Choice(answer) for answer in self.answers]

    def note(self, game, choice):
        game.trace.append(choice.id)


def test_a_lone_choice_that_follows_from_public_facts_is_played_unasked():
    assert trace(Question(("only",), public=True)) == ["only", "end[]"]


@pytest.mark.parametrize("question", [Question(("only",)), Question(("one", "two"), public=True)])
def test_a_private_lone_choice_and_a_real_choice_are_asked(question):
    match = start(root(question))
    [decision] = match.decisions
    assert (decision.seat, decision.question) == (1, "which")
    assert tuple(choice.id for choice in decision.choices) == question.answers

    match.play(1, question.answers[-1])
    assert match.game.trace == [question.answers[-1], "end[]"]


@pytest.mark.parametrize("question", [Question(()), Question(("yes",), seats=())])
def test_a_question_that_nobody_can_answer_is_a_bug(question):
    with pytest.raises(RuntimeError, match="Dead end"):
        trace(question)


def test_seats_are_asked_once_each_and_in_order():
    match = start(root(Question(("yes",), seats=(2, 0, 2))), players=3)
    assert [decision.seat for decision in match.decisions] == [0, 2]


class Treadmill(Step):
    def start(self, game):
        return self.do(then=self.start)


def test_a_rule_that_never_asks_nor_ends_is_stopped():
    with pytest.raises(RuntimeError, match=r"Endless loop: Treadmill"):
        start(Treadmill())
