"""A Fellowship's success levels, in this book's scenarios and in the base box's."""

import pytest

from tablee import TableeError
from tablee.games import find_keeper
from tablee.kit.companion.showing import show_sheet
from tablee.kit.companion.sitting import Sitting
from tests.companion.phones import Phone


def base(name, players=2, printed=None):
    return Phone(Sitting.begin(find_keeper("euthia/base"), [""] * players, {"scenario": name}, printed))


def sheet(phone):
    return phone.sitting.keeper.sheet(phone.sitting.view(None))


def remarks(phone, tab=0):
    return [
        item for block in phone.screen().tabs[tab].blocks for item in block.items if hasattr(item, "text")
    ]


def lines(phone, tab=0):
    return [remark.text for remark in remarks(phone, tab)]


@pytest.mark.rule("S-205", "S-206")
def test_the_hunt_with_three_kills_and_two_quests_is_gold_and_one_more_quest_makes_it_diamond():
    phone = base("hunt")
    for feat in ("kills2", "kills2", "kills2", "quests", "quests"):
        assert not phone.tap(f"count:{feat}").asked
    assert phone.said() == ["Gold reached", "Still needed for Diamond: 1 personal quest."]
    assert phone.tap("count:quests").said() == ["Diamond reached"]


@pytest.mark.rule("S-210")
def test_the_level_follows_a_correction_and_names_all_that_the_next_lacks():
    phone = base("overlords-request", 4).set("counts.quests", 3)
    assert phone.said()[1:] == [
        "No level yet",
        "Still needed for Silver: 4 of the Overlord’s quests and 1 personal quest.",
    ]


@pytest.mark.rule("S-209")
@pytest.mark.parametrize("name", ["dissonance", "dismissal-of-the-elementals"])
def test_a_scenario_without_a_fellowship_is_refused_with_the_reason(name):
    with pytest.raises(TableeError, match="has no Fellowship mode"):
        base(name)


@pytest.mark.rule("S-212")
def test_a_level_is_only_promised_until_the_goal_is_met():
    phone = base("heart-of-the-abyss", 3).set("counts.quests", 3)
    assert phone.screen().status == "Gold if the goal is met"
    assert phone.tap("win").said() == ["Gold reached", "Still needed for Diamond: 2 personal quests."]


@pytest.mark.rule("S-217")
def test_a_round_too_many_puts_a_level_out_of_reach():
    phone = base("banishing-of-brasath").set("counts.quests", 6).set("counts.round", 16)
    assert phone.screen().status == "Diamond if the goal is met"
    assert phone.tap("end_round:16").said()[1:] == [
        "Gold if the goal is met",
        "Diamond is out of reach: it takes a win by round 16.",
    ]


@pytest.mark.rule("S-216")
@pytest.mark.parametrize(("all_live", "level"), [(1, "Diamond"), (0, "Gold")])
def test_diamond_against_mirrezil_needs_every_hero_to_survive(all_live, level):
    phone = base("threat-of-mirrezil").set("counts.quests", 3).set("counts.events_warded", 3)
    assert phone.tap("win", all_live).screen().status == f"{level} reached"


@pytest.mark.rule("S-216")
def test_a_death_against_mirrezil_cannot_be_made_up_for():
    phone = base("threat-of-mirrezil").set("counts.quests", 3).set("counts.events_warded", 3)
    assert phone.said()[-1].startswith("Still needed for Diamond")
    assert phone.tap("win", 0).said()[-1].startswith("Diamond is out of reach")


@pytest.mark.rule("S-207", "S-208")
def test_the_lost_table_of_imminent_threat_is_read_once_from_the_players_booklet():
    phone = base("imminent-threat")
    assert "levels" not in sheet(phone).facts
    assert not any("Silver:" in line for line in lines(phone))
    assert any("no Gaar" in line for line in lines(phone))
    phone.tap("read_table", 0, 1, 1, 4, 2, 7)
    later = base("imminent-threat", printed=phone.sitting.printed).set("counts.difficulty", 1)
    assert later.tap("count:quests").said() == [
        "Silver if the goal is met",
        "Still needed for Gold: 3 personal quests.",
    ]
    assert not any(remark.ours for remark in remarks(later))
    assert later.tap("win", 0).said()[-1] == "Gold is out of reach: it takes Hard difficulty."


@pytest.mark.rule("S-214")
def test_the_levels_of_dissolving_the_faer_are_suggestions_and_its_rules_are_not():
    phone = base("dissolving-the-faer")
    assert {"Faer" in remark.text for remark in remarks(phone) if not remark.ours} == {True}
    assert "levels" not in sheet(phone).facts


@pytest.mark.rule("S-211")
def test_summoning_the_faer_lays_out_one_more_quest_of_each_kind_than_there_are_players():
    phone = base("summoning-the-faer", 3)
    assert sheet(phone).facts["levels"] == {
        "silver": {"quests": 3},
        "gold": {"quests": 4},
        "diamond": {"quests": 6},
    }
    assert "4 starting and 4 advanced" in show_sheet(sheet(phone), phone.speaker())[0].steps[1].text


@pytest.mark.rule("S-218")
def test_fog_on_hard_cannot_reach_diamond():
    phone = Phone.at("euthia/2", 2, mode="fellowship")
    assert "Still needed for Gold: 1 personal quest." in lines(phone, 2)
    assert phone.add("quests", 2).said()[1:] == [
        "Gold if the goal is met",
        "Diamond is out of reach: it takes Heroic difficulty.",
    ]


@pytest.mark.rule("S-219")
def test_head_hunter_counts_damage_and_no_quests():
    phone = Phone.at("euthia/3", 2, mode="fellowship", difficulty="legendary")
    assert "quests" not in phone.targets()
    assert any("22 damage to the Hydra from every hero" in line for line in lines(phone, 2))


@pytest.mark.rule("S-220")
def test_a_scenario_shows_its_own_fellowship_rules():
    phone = Phone.at("euthia/4", 3, mode="fellowship")
    assert any("only one hero attacks the Tower" in line for line in lines(phone, 1))
    assert not any("only one hero" in line for line in lines(Phone.at("euthia/4", 3), 1))


@pytest.mark.rule("S-223")
def test_the_arcane_dimension_asks_for_every_heros_breach():
    phone = Phone.at("euthia/7", 3, mode="fellowship")
    assert "Still needed for Silver: 3 breaches and 2 heroes to slay Brasath." in lines(phone, 2)


@pytest.mark.rule("S-222")
def test_the_underworld_counts_only_advanced_quests():
    phone = Phone.at("euthia/6", 4, mode="fellowship")
    assert phone.targets()["quests"].label.key == "keep.team.advanced_quests"
    assert phone.add("quests", 2).said()[1] == "Gold if the goal is met"
