import pytest

from tests.companion.phones import Phone


def fog(players, round=1, **options):
    return Phone.at("euthia/2", players, **options).set("round", round)


@pytest.mark.rule("S-52")
def test_x8_two_spyglasses_must_both_be_spent():
    phone = fog(2).tap("earn:0", 1).tap("spy:0", 2)
    assert phone.events("keep.spyglass.paid") == [{"rep": 2, "gold": 4}]
    assert phone.game.spyglasses == [0, 1]
    assert phone.question("spy:0").kind == "doubt"


def test_a_hero_spends_no_more_than_they_hold():
    assert fog(1).tap("spy:0").game.spyglasses == [0]
    assert fog(1).tap("earn:0", 1).tap("spy:0", 3).events("keep.spyglass.paid") == [{"rep": 2, "gold": 4}]


@pytest.mark.rule("S-53")
@pytest.mark.parametrize(("players", "cards"), [(1, 3), (4, 6)])
def test_a_towers_deck(players, cards):
    assert fog(players).tap("reveal_tower:red").events("keep.fog.tower")[0]["n"] == cards


@pytest.mark.rule("S-58", "S-20")
def test_x9_three_elementals_from_the_blue_tower_and_the_last_by_compass():
    phone = fog(3, round=3)
    assert phone.alerts() == [
        "Corruption next round: 1 elemental if chapter II is all revealed, otherwise 3."
    ]
    assert phone.tap("end_round:3", 0).events("keep.wave.place") == [{"n": 3, "colour": "blue"}]
    assert "farthest east" in phone.tap("settle_corruption", 0, ("east_clockwise",)).said()[0]


@pytest.mark.rule("S-58", "S-225")
@pytest.mark.parametrize(("players", "round", "n"), [(1, 4, 2), (2, 3, 2), (4, 3, 4)])
def test_a_wave_grows_with_the_players(players, round, n):
    phone = fog(players, round).tap(f"end_round:{round}", 0)
    assert phone.events("keep.wave.place")[0]["n"] == n
    assert bool(phone.events("keep.wave.ambiguous")) == (players == 2)


@pytest.mark.rule("S-59")
def test_a_wave_falls_back_on_a_lower_tower():
    phone = fog(2, round=9).tap("reveal_tower:yellow").tap("end_round:9", 0)
    assert phone.events("keep.wave.place")[0]["colour"] == "yellow"


def test_a_revealed_chapter_has_shown_its_tower():
    assert fog(2, round=6).tap("end_round:6", 1).events("keep.wave.place") == [{"n": 1, "colour": "yellow"}]


def test_a_later_tower_answers_the_question():
    phone = fog(2, round=3).tap("reveal_tower:red").tap("end_round:3")
    assert phone.events("keep.wave.place") == [{"n": 1, "colour": "blue"}]


def test_a_ritual_tile_may_keep_even_the_blue_tower_hidden():
    assert fog(1, round=4, rituals="on").tap("end_round:4", 0).events("keep.wave.no_tower")


@pytest.mark.rule("S-60")
def test_spyglasses_score_only_once_the_lair_is_found():
    phone = fog(2).tap("earn:1", 2).tap("score", (20, 10))
    assert [each["n"] for each in phone.events("keep.score.total")] == [20, 10]
    phone.undo()
    assert phone.tap("reveal_lair", 0).events("keep.fog.lair") == [{"seat": 0, "n": 2}]
    phone.tap("end_round:1").tap("score", (20, 10))
    assert [each["n"] for each in phone.events("keep.score.total")] == [31, 23]


@pytest.mark.rule("S-225")
@pytest.mark.parametrize(("players", "ours"), [(2, True), (3, False)])
def test_the_size_of_a_coming_wave_is_a_suggestion_for_two_players(players, ours):
    assert [alert.ours for alert in fog(players, 3).screen().alerts] == [ours]
