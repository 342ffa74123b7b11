"""What the learner sees of a lesson: the beat in words, and no move but the one that it teaches."""

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games import box_of
from tablee.kit.lesson import LEARNER
from tablee.kit.scene import Note
from tablee.kit.scene.narrowing import gesture_of, narrowed
from tablee.kit.words import Words
from tablee.server.naming import LOCALE
from tablee.server.schema.play import Guide, Lecture, TableState
from tablee.server.tables.guiding import lesson_of
from tablee.server.tables.position import Position


def coached(state: TableState, position: Position, view: View, words: Words) -> TableState:
    place = position.record.lesson
    if place is None or state.seat != LEARNER:
        return state
    lesson = lesson_of(position.match)
    beat, wanted = lesson.beat(place), lesson.wanted(place)
    gesture = gesture_of(state.scene.actions, wanted)
    own_words = Words(LOCALE, words.language)
    actions = narrowed(state.scene.actions, gesture, Note(own_words("lesson.elsewhere")))
    if foresee := box_of(position.match.scenario).foresee:
        # A scene has the odds of the whole party, of which the lesson may take only some.
        actions = tuple(
            replace(each, forecasts=tuple(foresee(view, words, gesture)))
            if each.party and each.party.foreseen
            else each
            for each in actions
        )
    scene, decision = replace(state.scene, actions=actions), None
    if not (wanted or lesson.is_playing(place)) and "prompt" not in beat.parts:
        scene = replace(scene, prompt=own_words("lesson.read"), prompt_rule="")
    if state.decision and wanted:
        decision = replace(
            state.decision, choices=[each for each in state.decision.choices if each.id == wanted[0]]
        )
    *earlier, lecture = (
        Lecture(words(f"lesson.{each.id}.title"), words(f"lesson.{each.id}"), each.rule)
        for each in lesson.beats[: lesson.number(place) + 1]
    )
    guide = Guide(
        beat=len(earlier),
        beats=len(lesson.beats),
        title=lecture.title,
        text=lecture.text,
        task=words(f"lesson.{beat.id}.task") if wanted else "",
        rule=lecture.rule,
        things=list(beat.things),
        parts=list(beat.parts),
        gesture=list(gesture),
        earlier=earlier,
    )
    return replace(state, scene=scene, decision=decision, guide=guide)
