"""The outlook: what phases 3 and 4 would do if phase 2 ended now."""

import msgspec
import pytest

from tablee.games.kingdom_rush.rules.outlook import outlook
from tests.kingdom_rush.arena import Arena, name_of

POSITIONS = {
    "hordes": {
        "trays": "E3 ooo tiles=A1, D3 o tiles=A1, C3 ht tiles=B1 soldiers=E5, C2 st, C1 oF, C4 s",
        "heroes": "brute C4 on=D4, ranger D2",
    },
    "retreat": {"trays": "C2 t", "heroes": "brute C3"},
    "ghost": {"trays": "C2 oG", "heroes": "brute C2 on=A1", "decks": {"ghost": "ghost_1"}},
    "boss": {
        "trays": "C2 # boss=storm_blackburn tiles=A1, C4 boss=storm_old_mage",
        "towers": "adept B2, cannon D4",
    },
    "defeat": {"trays": "E3 o2, C1 o"},
    "mages": {
        "trays": "B4 boss=old_mage, C4 boss=young_mage, F1 o",
        "scenario": "10",
        "map": "bend",
        "aside": "5Y1 5Y1",
    },
}


@pytest.mark.parametrize("position", POSITIONS)
def test_it_foretells_what_then_happens(position):
    arena = Arena(**POSITIONS[position])
    ahead, events = outlook(arena.match.view(None).state)
    arena.ready()
    while not arena.ending and arena.question not in ("play", "buy"):
        arena.play(arena.choices()[0].id)
    happened = arena.game.journal.since()
    start = happened.index(arena.events("ready")[-1]) + 1
    assert events
    assert happened[start : start + len(events)] == events
    for field in ("trays", "hearts", "crystals", "ending"):
        assert getattr(ahead, field) == getattr(arena.game, field)


@pytest.mark.parametrize("position", POSITIONS)
def test_it_changes_neither_a_view_nor_the_match(position):
    match = Arena(**POSITIONS[position]).match
    view, save = match.view(0).state, match.save()
    before = msgspec.json.encode(view)
    assert outlook(view) == outlook(match.game)
    assert (msgspec.json.encode(view), match.save()) == (before, save)


@pytest.mark.rule("K-5")
@pytest.mark.parametrize("action", ["march", "quash"])
def test_it_takes_a_boss_to_step_whatever_his_next_card(action):
    ahead, _ = outlook(Arena("C2 boss=blackburn", decks={"blackburn": action}).game)
    assert [name_of(tray.space) for tray in ahead.trays] == ["C3"]


@pytest.mark.parametrize("card", ["mend", "surge"])
def test_it_counts_on_no_help_and_no_harm_from_lilith(card):
    heroes = "ranger B1 on=D4 health=1"
    arena = Arena("B1 s", scenario="3", map="bend", escort="F4", heroes=heroes, decks={"escort": card})
    ahead, _ = outlook(arena.game)
    assert (name_of(ahead.escort), name_of(ahead.trays[0].space), ahead.heroes[0].health) == ("E4", "C1", 0)
