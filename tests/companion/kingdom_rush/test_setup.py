"""Set-up sheets, the figures that are asked once, and the glossary."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from tablee.games.kingdom_rush.pack import StackOrder
from tablee.kit.companion.showing import show_sheet
from tests.companion.kingdom_rush.battles import HEARTS, advance, play_phase, put, start, started
from tests.companion.phones import Phone


def at(chapter, players=3, **options):
    return Phone.at(f"kingdom-rush/{chapter}", players, **options)


def sheet(phone):
    return phone.sitting.keeper.sheet(phone.sitting.view(None))


def steps(phone):
    return [step for section in show_sheet(sheet(phone), phone.speaker()) for step in section.steps]


def hordes(phone):
    return " ".join(
        f"{each['wave']}{each['colour'][0].upper()}={each['count']}{'?' * each['doubtful']}"
        for each in sheet(phone).facts["hordes"]
    )


@pytest.mark.rule("K-56", "K-57")
@pytest.mark.parametrize(
    ("chapter", "listed"),
    [
        ("1", "0G=3 1Y=4 1R=4"),
        ("2", "1Y=3 1R=3 2G=2? 2Y=2 2R=2"),
        ("3", "1G=4 1Y=3 1R=2? 2G=1 2Y=2 2R=2? 3G=2 3Y=2"),
        ("4", "1G=1? 1Y=1 1R=3? 2G=2? 2Y=3 2R=2? 3Y=2 3R=1? 4G=2? 4Y=1"),
        ("5", "0G=2 1G=1 1Y=None? 2G=2 2Y=None? 2R=2? 4G=2 4Y=None? 4R=2?"),
        ("6", "0G=2 1G=1 1Y=2? 2G=1 2Y=2? 2R=1? 4G=1 4Y=2? 4R=2? 5Y=2? 5R=1?"),
        ("7", "0G=3? 1G=2? 1Y=4? 3R=3? 4Y=2? 4R=3? 5Y=4? 5R=2?"),
        ("8", "0G=2? 0Y=1? 1G=3? 1Y=2? 2G=2? 2Y=2? 3R=2? 4Y=1? 4R=2? 6Y=3"),
        ("9", "0G=1 1G=2 1Y=2? 1R=3? 3G=1 3Y=2? 3R=1? 4G=2 4Y=2? 4R=1? 6G=1 7G=3 7Y=3"),
        ("10", "0G=5 0Y=2 0R=4? 1G=4 1Y=3 1R=1? 2G=2 2Y=1 2R=1? 3G=2 3Y=2 4G=2? 5Y=2? 7Y=3?"),
        ("portal-storm", "0G=3 6G=1 6Y=1"),
    ],
)
def test_the_hordes_are_the_booklets_and_doubts_are_flagged(chapter, listed):
    assert hordes(at(chapter)) == listed


def test_two_players_leave_a_green_horde_out_of_scenario_3():
    phone = at("3", 2)
    assert "2G" not in hordes(phone)
    assert sheet(phone).facts["hordes_left_out"] == [
        {"wave": 2, "colour": "green", "count": 1, "doubtful": True}
    ]


def test_a_doubtful_count_is_a_suggestion_until_it_is_corrected_for_good():
    phone = at("2")
    assert [step.text for step in steps(phone) if step.ours] == ["Wave 2: 2 green (?), 2 yellow, and 2 red."]
    phone.tap("check_hordes:green", (0, 2, 0, 0, 0, 0, 0, 0))
    later = at("2", 1, printed=phone.sitting.printed)
    assert hordes(later) == "1G=2 1Y=3 1R=3 2Y=2 2R=2"
    assert not any(step.ours for step in steps(later))


def test_portal_storm_draws_its_groups():
    facts = sheet(at("portal-storm")).facts
    assert {name: group["count"] for name, group in facts["groups"].items()} == {
        "A": 6,
        "B": 5,
        "C": 6,
        "D": 6,
    }
    assert (facts["empty_cards"], facts["twists"], facts["bosses"]) == (2, 5, 2)


def test_portal_storms_wastelands_are_read_from_the_booklet():
    phone = at("portal-storm")
    assert sheet(phone).facts["wastelands"] is None
    phone.tap("start:0", 5, 0, 1, 1, 2, "Ash", 3, "Bo", 3, "Cy", 3, 4, 6, 1)
    assert (sheet(phone).facts["wastelands"], phone.game.battle.wastelands) == (2, [4, 6])


def test_1_starting_figures_are_asked_and_the_difficultys_bonus_is_added():
    phone, names = at("4", difficulty="2-star"), ("hearts", "crystals", "spells", "abilities", "portals")
    assert {sheet(phone).facts[name] for name in names} == {None}
    facts = sheet(phone.tap("read_figures", 8, 0, 1, 1, 3)).facts
    assert [facts[name] for name in (*names, "towers_per_player")] == [8, 1, 2, 1, 3, 2]


@pytest.mark.parametrize(("players", "towers", "abilities"), [(1, 4, 2), (2, 3, 2), (3, 2, 1), (4, 1, 1)])
def test_scenario_2_has_no_bonus_spell_and_its_abilities_are_known(players, towers, abilities):
    facts = sheet(at("2", players, difficulty="1-star")).facts
    assert (facts["towers_per_player"], facts["abilities"], facts["spells"]) == (towers, abilities, 0)
    assert facts["bonus"] == {"crystals": 2, "spells": 0}


def test_a_second_game_asks_only_who_plays_which_hero():
    first = at("1", 2).tap("start:1", 5, 1, 2, "Ash", 3, "Bo", 4, 2, 5, 4, 1, 2, 2, "2", "3b")
    again = at("1", 2, printed=first.sitting.printed).tap("start:1", "Ash", "Bo")
    assert again.game.battle == first.game.battle
    assert [(foe.token, foe.steps) for foe in again.game.battle.foes.values()] == [(1, 2), (2, 3)]


def test_an_entry_before_a_start_that_named_new_heroes_can_be_undone():
    phone = start(at("2").tap("check_hordes:green", (0, 2, 0, 0, 0, 0, 0, 0)))
    phone.undo(0)
    assert [hero.name for hero in phone.game.battle.heroes] == ["Ash", "Bo", "Cy"]
    assert "2G=2?" in hordes(phone)


def test_two_starting_hordes_on_one_space_are_questioned():
    assert at("1", 1).question("start:1", 5, 1, 2, "Ash", 3, 1, 4, 2, "3", "3").kind == "doubt"


def test_lilith_is_questioned_before_scenario_4():
    assert at("1", 1).question("start:0", 5, 1, 2, "Lilith").rule == "K-49"


def test_the_path_guide_can_be_taken_up_midway():
    phone = started("1", guided=False).tap("follow_path", 1, 4)
    assert play_phase(phone, "spawn").said() == ["Token 1: Horde goes on 4."]


def test_the_path_guide_can_be_dropped():
    phone = started("1")
    put(phone, "1", "0")
    assert phone.tap("drop_path").alerts() == []
    assert advance(phone) == ["Next: 5. Pick up towers"]


def with_other_own_values(pack):
    """Hearts, crystals, spells, prices, heroes, maps, portals and the stacks' order all differ."""

    def restacked(setup):
        cards = " ".join(stack.cards for stack in setup.stacks).split()
        return changed(setup, map="none", stacks=(StackOrder((9,), " ".join([*reversed(cards), "P4"])),))

    return changed(
        pack,
        difficulties={
            id: changed(each, hearts=77, regeneration=False) for id, each in pack.difficulties.items()
        },
        teams={n: changed(each, crystals=77, spells=77, abilities=77) for n, each in pack.teams.items()},
        heroes={id: changed(each, health=77) for id, each in pack.heroes.items()},
        towers={id: changed(each, price=77) if each.level > 1 else each for id, each in pack.towers.items()},
        setups={key: restacked(each) for key, each in pack.setups.items()},
        maps={},
    )


@pytest.mark.parametrize("chapter", ["4", "7"])
def test_nothing_rests_on_our_own_values(chapter):
    def evening(pack):
        phone = at(chapter)
        phone.sitting = replace(phone.sitting, pack=pack(phone.sitting.pack))
        seen = [steps(phone), sheet(phone).facts, start(phone).said()]
        put(phone, "3", "speed")
        return [*seen, advance(phone, *[1] * (chapter == "7")), phone.screen(), phone.game.battle.hearts]

    ours = evening(lambda pack: pack)
    assert evening(with_other_own_values) == ours
    assert ours[-1] == HEARTS


def test_the_horde_that_we_leave_out_can_be_put_back():
    assert any("put one green wave 2 horde back" in step.text for step in steps(at("3", 2)) if step.ours)


@pytest.mark.parametrize(("chapter", "is_ours"), [("7", False), ("8", True), ("9", True), ("10", True)])
def test_a_title_of_ours_is_said_to_be(chapter, is_ours):
    assert any("title is ours" in step.text for step in steps(at(chapter)) if step.ours) == is_ours


def test_one_token_for_two_wastelands_is_questioned():
    def answer(question):
        if question.kind == "doubt":
            return None
        return question.answers[0][0] if question.answers else "Ash" if question.kind == "text" else 2

    assert at("8").enter("start:0", answer).text.key == "keep.doubt.wasteland"


@pytest.mark.parametrize(
    ("chapter", "traits"),
    [
        ("1", ["Large enemy", "Speed", "Deadly"]),
        ("2", ["Healer", "Magic resistance", "Physical resistance"]),
        ("9", ["Flight"]),
    ],
)
def test_the_sheet_ends_with_the_enemies_that_the_page_explains(chapter, traits):
    phone = at(chapter)
    last = show_sheet(sheet(phone), phone.speaker())[-1]
    assert [step.text.split(".")[0] for step in last.steps] == traits
