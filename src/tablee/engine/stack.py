"""Runs steps until one asks a question. Nothing else edits the stack."""

from typing import Any

from tablee.engine.decisions import Choice, Outcome
from tablee.engine.shapes import duplicate
from tablee.engine.steps import Abort, Ask, Do, Flow, Frame, Question, Step

Stack = list[Frame[Step]]
Choices = tuple[Choice, ...]

# Far more than any move takes.
_STEPS_OF_A_MOVE = range(50_000)


def choices_of(game: Any, step: Step, question: Question, seat: int) -> Choices:
    choices = tuple(getattr(step, question.lister)(game, seat))
    if not choices:
        raise RuntimeError(f"Dead end: {step!r} has no choice for seat {seat}")
    return choices


def begin(game: Any, stack: Stack, root: Step) -> list[Choices] | Outcome:
    stack.append(Frame(root))
    return _run(game, stack, root.start(game))


def answer(game: Any, stack: Stack, choice: Choice) -> list[Choices] | Outcome:
    """Go on from a question. Gives the choices of each seat asked next, or the outcome."""
    frame = stack[-1]
    frame.question = None
    return _run(game, stack, getattr(frame.step, frame.then)(game, choice))


def copy_stack(stack: Stack) -> Stack:
    # Waiting steps can be shared, since a step is copied as it starts.
    return [Frame(duplicate(frame.step), frame.then, frame.waiting, frame.question) for frame in stack]


def _run(game: Any, stack: Stack, flow: Flow) -> list[Choices] | Outcome:
    frame = stack[-1]
    for _ in _STEPS_OF_A_MOVE:
        result = None
        if type(flow) is Ask:
            question = flow.question
            if len(question.seats) == 1:
                asked = [choices_of(game, frame.step, question, question.seats[0])]
            else:
                asked = _choices_of_each(game, frame.step, question)
            if len(asked[0]) == 1 and question.kind == "public":
                flow = getattr(frame.step, flow.then)(game, asked[0][0])
                continue
            frame.then, frame.question = flow.then, question
            return asked
        if type(flow) is Do:
            frame.then, frame.waiting = flow.then, flow.children
        elif type(flow) is Abort:
            frame = _unwind(game, stack, flow)
        else:
            stack.pop()
            frame.step.leave(game)
            if not stack:
                if not isinstance(flow, Outcome):
                    raise RuntimeError(f"The root step {frame.step!r} ended without an outcome")
                return flow
            frame, result = stack[-1], flow

        if waiting := frame.waiting:
            frame.waiting = waiting[1:]
            frame = Frame(duplicate(waiting[0]))
            stack.append(frame)
            flow = frame.step.start(game)
        elif not frame.then:
            flow = result
        else:
            then = getattr(frame.step, frame.then)
            takes_result = result is not None and then.__code__.co_argcount > 2  # past self and game
            flow = then(game, result) if takes_result else then(game)
    raise RuntimeError(f"Endless loop: {frame.step!r} still runs after {len(_STEPS_OF_A_MOVE)} steps")


def _choices_of_each(game: Any, step: Step, question: Question) -> list[Choices]:
    if not question.seats:
        raise RuntimeError(f"Dead end: {step!r} asks nobody")
    return [choices_of(game, step, question, seat) for seat in question.seats]


def _unwind(game: Any, stack: Stack, abort: Abort) -> Frame[Step]:
    if not any(isinstance(frame.step, abort.ancestor) for frame in stack[1:]):
        raise RuntimeError(f"No {abort.ancestor.__name__} to abort below the root")
    while True:
        step = stack.pop().step
        step.leave(game)
        if isinstance(step, abort.ancestor):
            parent = stack[-1]
            parent.waiting = abort.next_steps + parent.waiting
            return parent
