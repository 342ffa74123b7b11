"""What a reader gets when a game's code fails on a state that is already stored."""

import dataclasses
from collections.abc import Callable

from msgspec.structs import replace

from tablee.engine.events import Event
from tablee.engine.match import View
from tablee.engine.scenario import game_id
from tablee.kit.scene import Action, Line, Scene
from tablee.kit.words import Language, Words
from tablee.server.naming import LOCALE
from tablee.server.problems import log_fault
from tablee.server.records import Record, Teamwork
from tablee.server.schema.play import Fault
from tablee.server.tables.position import Position


def fault_of(position: Position, *, scene_failed: bool) -> Fault | None:
    if position.stranded:
        return Fault("position", step=position.stranded.step)
    if position.record.stuck is not None:
        return Fault("bot", seat=position.record.stuck)
    return Fault("scene") if scene_failed else None


def without_the_present(stranded: Position) -> Position:
    """With nobody to wait for, and nothing to undo."""
    record = replace(stranded.record, waiting_for=(), undo_revisions=(), teamwork=Teamwork())
    return dataclasses.replace(stranded, record=replace(record, log_kept=stranded.match.game.journal.start))


def halted(scene: Scene, language: Language) -> Scene:
    prompt = Words(LOCALE, language)("fault.position")
    return replace(scene, prompt=prompt, prompt_rule="", actions=(), result=None)


def scene_or_plain(
    record: Record, draw: Callable[[], Scene], view: View, language: Language
) -> tuple[Scene, bool]:
    """The scene, and whether it failed. Its stand-in has no board, and a button for each choice."""
    try:
        return draw(), False
    except Exception as error:
        log_fault(record, f"A scene of {view.scenario} failed", error)
    choices = view.decision.choices if view.decision else ()
    actions = tuple(Action((choice.id,), choice.id, role=choice.role) for choice in choices)
    prompt = Words(LOCALE, language)("fault.choose" if choices else "fault.scene")
    return Scene(game_id(view.scenario), "", prompt, (), (), (), (), actions), True


def line_or_plain(
    record: Record, narrate: Callable[[Event, View, Words], Line], event: Event, view: View, words: Words
) -> Line:
    try:
        return narrate(event, view, words)
    except Exception as error:
        log_fault(record, f"The line {event.key!r} of {view.scenario} failed", error)
        return Line(Words(LOCALE, words.language)("fault.line"), event.rule)
