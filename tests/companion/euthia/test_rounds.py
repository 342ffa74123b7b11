"""What all the scenarios share: rounds, draws, final scoring and the glossary."""

import pytest

from tablee.games.euthia.box import BOX
from tablee.kit.companion.entries import StaleTapError, Tap
from tablee.kit.companion.showing import show_entry
from tests.companion.phones import Phone
from tests.conformance.scenes import listed_icons, rule_numbers


def suggestions(phone):
    entry = show_entry(phone.sitting.entries[-1], phone.speaker(), None)
    return [line.text for line in entry.lines if line.ours]


def test_a_round_ends_once_however_many_phones_tap_it():
    phone = Phone.at("euthia/4", 2).tap("begin_game").tap("end_round:1")
    assert phone.screen().status == "Round 2 of 10"
    with pytest.raises(StaleTapError):
        phone.sitting.enter(Tap("late", "end_round:1"))


@pytest.mark.rule("S-13", "S-14")
@pytest.mark.parametrize(("scenario", "options"), [("4", {}), ("5", {}), ("void", {"chapter": "4"})])
def test_the_scenarios_that_place_minions_recall_their_rules(scenario, options):
    tabs = Phone.at(f"euthia/{scenario}", 2, **options).screen().tabs
    items = [item for tab in tabs for block in tab.blocks for item in block.items]
    assert {"S-13", "S-14"} <= {getattr(item, "rule", "") for item in items}


@pytest.mark.rule("S-5", "E-84")
@pytest.mark.parametrize(("mode", "lines"), [("competitive", 0), ("fellowship", 1)])
def test_only_a_fellowship_turns_its_cards_by_the_round(mode, lines):
    phone = Phone.at("euthia/4", 2, mode=mode).tap("begin_game").tap("end_round:1")
    assert len(phone.events("keep.round.purification")) == lines
    assert len(phone.events("keep.round.fellowship_card")) == lines


@pytest.mark.rule("S-32")
def test_the_last_round_ends_the_game_without_the_bonus():
    phone = Phone.at("euthia/4", 2, difficulty="legendary").set("round", 9)
    assert phone.alerts() == ["This is the last round."]
    phone.tap("end_round:9")
    assert phone.events("keep.ended.missed")
    assert [button.target for button in phone.screen().next] == ["score"]
    phone.tap("score", (31, 40))
    assert [each["n"] for each in phone.events("keep.score.total")] == [31, 40]
    assert phone.alerts() == ["Player 2 wins!"]


@pytest.mark.rule("E-78")
@pytest.mark.parametrize(("gold", "winners"), [((3, 7), (2,)), ((5, 5), (0, 2))])
def test_a_tie_goes_to_gold_only_as_a_suggestion(gold, winners):
    phone = Phone.at("euthia/4", 3).tap("score", (40, 12, 40), gold)
    assert phone.events("keep.score.won_on_gold")[0]["seats"] == winners
    assert suggestions(phone) == phone.said()[-1:]


def test_the_winner_follows_a_corrected_score():
    phone = Phone.at("euthia/4", 2).tap("score", (31, 40)).set("standard_scores.0", 41)
    assert phone.alerts() == ["Player 1 wins!"]


@pytest.mark.rule("S-9")
@pytest.mark.parametrize(
    ("tile", "first", "then"),
    [("north_clockwise", "north", "east"), ("north_anticlockwise", "north", "west")],
)
def test_x2_a_compass_tile_names_a_direction_and_the_next(tile, first, then):
    phone = Phone.at("euthia/1").tap("draw_compass", (tile,))
    assert phone.events("keep.compass.drawn") == [{"first": first, "then": then}]


@pytest.mark.rule("S-17", "S-18")
def test_a_site_token_is_drawn_again_while_there_is_no_such_site():
    phone = Phone.at("euthia/5")
    assert "water" not in phone.question("find_site", ("water",), "none").faces
    phone.tap("find_site", ("water",), "none", ("treasure1",), "several_marked", ("west_clockwise",))
    assert "under the round track" in phone.said()[1]
    assert "farthest west" in phone.said()[2]


def test_each_term_of_the_glossary_has_a_picture_and_a_rule():
    english = BOX.glossary(BOX.words("en"), BOX.contents.builtin())
    assert {face.icon for face in english} <= set(listed_icons(BOX))
    assert {note.rule for face in english for note in face.notes} <= set(rule_numbers(BOX))


def test_a_site_that_our_tokens_lack_can_be_entered_but_is_never_drawn():
    phone = Phone.at("euthia/5")
    assert "another" not in phone.question("find_site").faces
    assert phone.tap("find_site", ("another",), "none", ("another",), "one").said() == [
        "Another site: no free hex. Discard that token.",
        "Another site: take the free hex that has no player’s token.",
    ]
