from itertools import pairwise
from random import Random

import msgspec
import pytest

import tablee
from tablee.games import box_of
from tablee.kit.scene import Face, Note, Stat
from tablee.server.patches import Drop, Put, Splice, patches
from tests.support.patches import patched

A, B, C = (Note(text) for text in "abc")


def wire(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def card(**fields):
    return Face("Orc", "axe", "unit", **fields)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (card(notes=(A,)), card(notes=(A,)), []),
        (card(notes=(A, B)), card(notes=(A, C)), [Put(("notes", 1, "text"), "c")]),
        (card(notes=(A, B, C)), card(notes=(A, C)), [Splice(("notes",), 1, 2, ())]),
        (card(notes=(A,)), card(notes=(A, A)), [Splice(("notes",), 1, 1, (A,))]),
        (card(notes=(A,)), card(), [Drop(("notes",))]),
        (card(), card(stats=(Stat("x", "y"),)), [Put(("stats",), (Stat("x", "y"),))]),
    ],
)
def test_only_what_changed_is_sent(old, new, expected):
    assert patches(old, new) == expected
    assert patched(wire(old), wire(expected)) == wire(new)


@pytest.mark.parametrize(
    "scenario", ["homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/3"]
)
def test_patches_lead_from_each_scene_of_a_game_to_the_next(scenario):
    match, random = tablee.new_match(scenario, players=2, seed=1), Random(1)
    box, scenes = box_of(match.scenario), []
    while not match.outcome and len(scenes) < 40:
        decision = match.decisions[0]
        match.play(decision.seat, random.choice(decision.choices).id)
        scenes.append(box.scene(match.view(0), box.words("en", ["Ann", "Bob"])))
    for old, new in pairwise(scenes):
        assert patched(wire(old), wire(patches(old, new))) == wire(new)


def test_a_watcher_who_asks_gets_patches_after_the_first_state(table):
    ann = table.seats[0]
    with ann.watching(patches=True) as (tab, state):
        ann.play("draw")
        message = tab.next()
    assert patched(state, message["patches"]) == ann.state(since=0)
