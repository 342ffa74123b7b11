"""Every game's lesson plays under the rules, and speaks only of what is there."""

import msgspec
import pytest

from tablee.games import boxes, find_scenario
from tablee.kit.lesson import LEARNER
from tablee.kit.scene.narrowing import gesture_of
from tablee.kit.words import LANGUAGES, catalogue
from tests.conformance.scenes import rule_numbers

each_box = pytest.mark.parametrize("box", boxes().values(), ids=lambda box: box.id)


def ids_in(part):
    if isinstance(part, dict):
        return {part.get("id")}.union(*map(ids_in, part.values()))
    return set().union(*map(ids_in, part)) if isinstance(part, list | tuple) else set()


@each_box
def test_each_beat_points_into_its_scene_and_each_move_is_a_gesture_of_the_page(box):
    lesson = box.lesson
    match, place = lesson.begin(find_scenario(lesson.scenario))
    words = box.words("en", ["Ann", "Bob"], match.game.pack)
    while True:
        scene = box.scene(match.view(LEARNER), words)
        if not place.made:
            assert set(lesson.beat(place).things) - ids_in(msgspec.to_builtins(scene)) == set(), place
        if wanted := lesson.wanted(place):
            assert gesture_of(scene.actions, wanted), place
        if lesson.is_last(place):
            break
        place, _ = lesson.go_on(match, place)
    assert not wanted
    assert match.decision_for(LEARNER), "The learner goes on from the recap."


@each_box
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_beat_has_its_words_and_cites_a_rule_that_exists(box, language):
    beats = box.lesson.beats
    keys = [f"lesson.{beat.id}{end}" for beat in beats for end in ("", ".title")]
    keys += [f"lesson.{beat.id}.task" for beat in beats if beat.gesture]
    written = [key for key in catalogue(box.folder / "locale", language) if key.startswith("lesson.")]
    assert sorted(written) == sorted(keys)
    assert {beat.rule for beat in beats} - {"", *rule_numbers(box)} == set()
