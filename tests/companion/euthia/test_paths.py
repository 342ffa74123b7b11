"""Dreadful Paths, beside the real box."""

from dataclasses import replace

import msgspec
import pytest

from tests.companion.phones import Phone

GATE, HIGHLANDS, MARSHES, MONASTERY = (f"euthia/paths-{n}" for n in range(1, 5))


def at_level(level, adventure=GATE, round=1):
    phone = Phone.at(adventure).set("round", round).set("level", level, *[round] * (level in (2, 3)))
    return phone.set("placed.landmarks", True)


def rows(phone):
    return [item for item in phone.screen().tabs[0].blocks[0].items if hasattr(item, "subtitle")]


def is_ours(phone):
    return [bool(event.args.get("ours")) for event in phone.sitting.entries[-1].events]


@pytest.mark.rule("S-156", "S-157", "S-164")
def test_the_sheet_gives_the_booklets_figures():
    phone = Phone.at(MONASTERY)
    facts = phone.sitting.keeper.sheet(phone.sitting.view(None)).facts
    assert (facts["rounds"], facts["elites"], facts["mini_boss"]) == (20, (1, 2, 3), "monk")
    assert facts["start"]["items"] == {"healing_potion": 1}
    assert facts["success_bonus"] == 10
    assert facts["clue_sites"] == ("mountain", "earth", "water")
    tiles = facts["tiles"]
    assert (tiles["fixed"], tiles["ritual"], tiles["ordinary"]) == ([2] * 5, [1] * 5, [3, 3, 4, 4, 4])


@pytest.mark.rule("S-159", "S-244")
def test_the_real_cards_are_read_once_and_make_the_checklist():
    phone = Phone.at(GATE).tap("read_cards", "confront", "deliver", "elite", "nothing")
    later = Phone.at(GATE, printed=phone.sitting.printed)
    assert [row.title for row in rows(later)] == [
        "Confront an elemental",
        "Hand something in",
        "Kill an elite",
    ]
    assert "read_cards" not in later.targets()
    assert "read_cards" in Phone.at(MARSHES, printed=phone.sitting.printed).targets()


@pytest.mark.rule("S-159")
def test_each_part_is_one_tap_in_any_order_and_the_last_reveals_the_next_level():
    phone = Phone.at(GATE).set("round", 4).tap("read_cards", "confront", "deliver", "elite", "nothing")
    assert phone.tap("accomplish:1a:1a2").said() == ["Mark that part with a Hero token."]
    assert phone.tap("accomplish:1b:1b1").game.level == 1
    assert phone.tap("accomplish:1a:1a1").said()[1:] == [
        "Discard the finished cards, and turn up Journey II: 2 cards.",
        "Place the first runestone now.",
    ]
    assert (phone.game.level, phone.game.revealed_in) == (2, 4)


def test_a_level_that_was_ticked_by_hand_offers_the_next():
    phone = at_level(4).set("done.ghost", True)
    assert phone.tap("reveal_level:5").said()[0].endswith("Journey V: 1 card.")


@pytest.mark.rule("S-167")
def test_the_bargain_revealed_in_round_6_is_due_by_the_end_of_round_10():
    phone = at_level(2, MONASTERY, round=6).tap("read_cards", "bargain")
    assert phone.alerts() == ["By the end of round 10, the Stone Head’s bargain must be kept."]
    assert not phone.set("round", 9).tap("end_round:9").tap("accomplish:2a:2a1").game.ended
    assert phone.tap("end_round:10", 1).alerts() == ["The deadline has passed: the adventure is lost."]
    phone.undo()
    assert phone.tap("accomplish:2a:2a2").tap("end_round:10").game.round == 11


@pytest.mark.rule("S-162")
def test_the_troll_revealed_in_round_10_must_die_by_the_end_of_round_13():
    phone = at_level(2, HIGHLANDS, round=10).set("runestones_done", 3).tap("accomplish:2a:2a1")
    assert phone.tap("visit:stone_head").said()[-1] == "By the end of round 13, the Troll must be killed."
    assert phone.set("round", 13).tap("end_round:13", 1).game.ended


@pytest.mark.rule("S-162")
def test_an_adventure_joined_midway_counts_its_deadline_from_the_round_given():
    phone = Phone.at(HIGHLANDS).set("round", 11).set("level", 3, 10)
    assert phone.alerts() == ["By the end of round 13, the Troll must be killed."]
    assert "place_landmarks" not in phone.targets()
    assert not phone.tap("end_round:11").game.ended


def test_clue_numbers_left_at_zero_are_questioned():
    assert at_level(5).question("locate_boss", (0, 0, 0)).kind == "doubt"


@pytest.mark.rule("S-172", "S-173")
def test_the_enraged_troll_has_15_health_and_3_chaos_and_its_death_lifts_the_deadline():
    phone = at_level(3, HIGHLANDS).tap("place_mini_boss", ("lake",), "one")
    assert rows(phone)[-1].subtitle == (
        "15 health, 3 Chaos, +2 wounds each combat round, and 2 more Gold cards in the reserve"
    )
    assert phone.tap("slay_mini_boss").alerts() == []


@pytest.mark.rule("S-161")
def test_another_mini_boss_waits_for_its_condition_and_has_no_deadline():
    phone = at_level(3)
    assert (rows(phone)[-1].subtitle, phone.alerts()) == ("Place it once you hold 3 Gold cards", [])


@pytest.mark.rule("S-158")
def test_the_first_piles_last_tile_places_the_head_and_the_ghost_by_compass():
    phone = Phone.at(GATE).tap("place_landmarks", "one", "several", ("north_clockwise",))
    assert [(each["figure"], each["site"]) for each in phone.events("keep.paths.landmarks.one")] == [
        ("stone_head", "treasure1")
    ]
    assert "“Lake” hex that the compass chooses" in phone.said()[1]
    assert "place_landmarks" not in phone.targets()


@pytest.mark.parametrize(
    ("level", "target", "first"),
    [(1, "place_landmarks", "tile"), (2, "place_runestone", ("cave",)), (3, "place_mini_boss", ("lake",))],
)
def test_a_placement_by_ones_own_compass_tile_takes_three_taps(level, target, first):
    phone = at_level(level).set("placed.landmarks", False).tap(target, first, "tile")
    assert len(phone.asked) == 2
    assert any(line.startswith("Reveal a Compass tile") for line in phone.said())


@pytest.mark.rule("S-158", "S-170")
def test_three_runestones_lead_to_the_stone_head_which_must_be_out():
    phone = Phone.at(GATE).set("level", 2, 1)
    for number in (1, 2, 3):
        assert "visit:stone_head" not in phone.targets()
        phone.tap("place_runestone", ("cave",), "one").tap(f"complete_runestone:{number}")
    doubt = phone.question("visit:stone_head")
    assert (doubt.kind, doubt.rule) == ("doubt", "S-158")


@pytest.mark.rule("S-174", "S-175")
def test_each_search_adds_2_to_the_next_until_the_third_success():
    phone = at_level(4).tap("search", 9, (4, 4))
    assert (phone.game.leads, phone.game.clues) == (0, 1)
    assert phone.tap("search", (3, 4)).said()[0].startswith("7 + 2 = 9, which reaches 9.")
    assert phone.tap("search", (2, 2)).game.leads == 1
    phone.tap("search", (1, 2)).tap("search", (1, 1))
    assert "search" not in phone.targets()
    assert phone.tap("visit:ghost").game.level == 5


@pytest.mark.rule("S-176")
def test_clues_6_13_and_21_with_a_4_put_the_boss_on_13():
    phone = at_level(5).set("clues", 3).tap("locate_boss", (6, 13, 21), (4,))
    assert phone.events("keep.paths.locate.found") == [{"number": 13, "ours": 0}]
    assert phone.game.clues == 0


@pytest.mark.rule("S-176")
@pytest.mark.parametrize(("card", "number"), [(("highest",), 21), (("lowest",), 6), (("nearest", 12), 13)])
def test_any_other_face_asks_what_the_real_card_says(card, number):
    phone = at_level(5).tap("locate_boss", (6, 13, 21), (1,), *card)
    assert phone.asked[2].is_printed
    assert phone.events("keep.paths.locate.found")[0]["number"] == number


def test_a_tie_between_clues_is_only_a_suggestion_and_an_unknown_condition_is_left_to_the_card():
    assert is_ours(at_level(5).tap("locate_boss", (12, 16, 21), (4,))) == [False, True, True, False]
    assert "apply your card’s line" in at_level(5).tap("locate_boss", (1, 2, 3), (2,), "other").said()[0]


@pytest.mark.rule("S-177")
def test_two_curses_take_2_from_every_roll():
    assert at_level(4).tap("curse").tap("curse").alerts() == ["Curses: −2 on every hero roll."]


@pytest.mark.rule("S-178")
def test_damaged_iridescent_boots_cost_2_sacks_and_2_health_while_worn():
    phone = at_level(4).tap("dent", (1, 2))
    assert phone.alerts() == ["Damaged armour: sacks −2, maximum health −2."]
    assert phone.set("dents.0.worn", False).alerts() == []
    assert phone.tap("discard_dent:0:1").game.dents == []


@pytest.mark.rule("S-155", "S-238")
@pytest.mark.parametrize(
    ("round", "medal"),
    [(15, "Diamond"), (16, "Gold"), (17, "Gold"), (18, "Silver"), (19, "Silver"), (20, "too late")],
)
def test_the_boss_ends_the_game_at_once_with_its_rounds_medal_and_10_reputation(round, medal):
    phone = at_level(5, round=round).set("placed.final_boss", True).tap("slay_boss")
    assert phone.game.ended
    assert medal in phone.alerts()[0]
    assert phone.tap("score", (30,)).events("keep.score.total")[0]["n"] == 40


@pytest.mark.rule("S-239")
@pytest.mark.parametrize("agrees", [0, 1])
def test_that_a_lost_combat_loses_the_adventure_is_a_ruling_which_can_be_declined(agrees):
    assert at_level(5).set("placed.final_boss", True).tap("fall_to_boss", agrees).game.ended == agrees


def test_nothing_shown_depends_on_our_own_cards():
    def evening(phone):
        screens = [phone.screen(), *(phone.set("level", level, 1).screen() for level in (2, 3))]
        screens.append(phone.set("placed.mini_boss", True).screen())
        said = phone.set("level", 4).tap("search", 9, (4, 4)).said()
        return screens, said, phone.set("level", 5).tap("locate_boss", (1, 5, 9), (2,), "highest").said()

    ours, altered = Phone.at(GATE), Phone.at(GATE)
    pack = msgspec.to_builtins(ours.sitting.pack)
    cards = pack["journeys"]
    cards["gate1a"]["tasks"], cards["gate2a"]["deadline"] = cards["monastery1a"]["tasks"], 2
    cards["gate3b"]["tasks"][0]["tokens"], cards["gate4"]["tasks"][0]["target"] = {"health": 9}, 3
    pack["paths"]["boss_clues"] = [3, 0, 3, 14, 3, 3]
    altered.sitting = replace(altered.sitting, pack=msgspec.convert(pack, type(ours.sitting.pack)))
    assert evening(altered) == evening(ours)
